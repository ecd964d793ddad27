export default {
  intro:
    "Es 2060. Las inundaciones, la sequía y los apagones han redibujado el mapa, y entre las nuevas potencias se extiende el país fantasma, donde se esconden los objetivos y los agentes se ganan la paga.",
  "faction.NAF":
    "Cuando subió el mar, volvió a levantar sus puertos sobre pilotes. Nadie en Occidente contrata más mercenarios.",
  "faction.EO":
    "El dominio de unos pocos ricos, desde el Cinturón y por toda la antigua Rusia. Vive del transporte y de mantener enterrado su pasado.",
  "faction.UKE":
    "Viejas capitales medio hundidas y costas reconstruidas, con un mercado negro tan asentado como un banco.",
  "faction.PCU": "Un desierto que la sequía no deja de ensanchar. Guarda el petróleo que queda.",
  "faction.SCA": "Selva y campos muertos, donde los cárteles racionan el agua y trafican con obreros forjados.",
  "faction.NCB":
    "Las máquinas vigilan cada calle. El Estado forja genes, y sus hackers rara vez se detienen donde acaban sus órdenes.",
  "faction.ACU":
    "Fuerte en el Sahel y en las rutas marítimas, con una enorme economía informal y los médicos que formó la sequía.",
  "term.belt": "Cinturón Balcanizado",
  "meaning.belt":
    "Europa del Este hecha astillas: pequeños caudillos, tierra vacía y carreteras en manos de mercenarios. Por aquí pasan las armas y mercancías de la Oligarquía.",
  "term.documentWars": "Guerras de los Documentos",
  "meaning.documentWars":
    "La lucha por los archivos del viejo mundo y, con ellos, por su historia. Hoy sigue como comercio de registros y falsificaciones.",
  "term.specters": "Dune Specters",
  "meaning.specters": "La escuela de exploración del desierto del Califato, que vence esperando más que el enemigo.",
  "term.forging": "Forja genética",
  "meaning.forging":
    "Alterar a personas para el trabajo o la guerra. Una facción puede autorizarla; casi ningún objetivo que la practica pidió permiso.",
  "term.ghostCountry": "País fantasma",
  "meaning.ghostCountry":
    "Granjas secas y fábricas desiertas que ninguna potencia se molesta en vigilar. Al equipo que entra no le llega ayuda.",
  "term.drought": "Gran Sequía",
  "meaning.drought": "La larga falta de lluvias, que extendió los desiertos y expulsó de su tierra a pueblos enteros.",
  "term.harriers": "Hellfire Harriers",
  "meaning.harriers": "La forma de combatir desde el aire de la Federación, y las escuadrillas entrenadas en ella.",
  "term.freeZone": "Zona Franca del Pacífico",
  "meaning.freeZone": "Las rutas comerciales que cruzan el Dominio Libre, por las que va carga honrada y de la otra.",
  "term.pmc": "PMC",
  "meaning.pmc": "Una empresa militar privada: un ejército de alquiler.",
  "term.chain": "Cadena Prometeo",
  "meaning.chain":
    "El fallo de un sistema que arrastra a otro, y este a un tercero. En el Cinturón, algunas siguen avanzando despacio.",
  "term.league": "Liga Prometeo",
  "meaning.league": "Activistas que roban los secretos de las facciones y los emiten para quien quiera oírlos.",
  "term.phantoms": "Royal Phantom Corps",
  "meaning.phantoms": "Los maestros del cuerpo a cuerpo del UKE. Varios agentes, y un objetivo, llevaron su insignia.",
  "term.scsf": "SCSF",
  "meaning.scsf":
    "El Dominio Libre del Mar de China Meridional: aguas que no reconocen a ningún gobernante, compartidas por contratistas y contrabandistas.",
  "term.upheaval": "Convulsión",
  "meaning.upheaval":
    "La década de 2040, cuando el clima, los servicios y los gobiernos cedieron uno tras otro, y surgieron las potencias de hoy.",
  "term.walkers": "Void Walkers",
  "meaning.walkers":
    "Combatientes y científicos que han renegado de todas las facciones. Unos pocos, por principios; el resto, porque compensa.",
  "term.freight": "Transportes Volkov",
  "meaning.freight": "El transporte que mantiene viva a la Oligarquía, en gran parte a través del Cinturón.",
};
