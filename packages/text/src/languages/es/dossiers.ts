export default {
  "of.kai-brennan.background": "Hellfire Harriers, 3.ª Ala de Ataque",
  "of.kai-brennan.story":
    "Brennan nació mientras caían las redes eléctricas y empuñó un rifle antes de que se posara el polvo. Los Harriers le enseñaron a cubrir calles que aún se derrumban. Con altura y tiempo suficiente, encontrará un ángulo.",
  "of.sela-okafor.background": "Inteligencia de señales, ahora por libre",
  "of.sela-okafor.story":
    "Mientras las potencias se disputaban los archivos, Okafor leía el tráfico entre ellas. Casi todas las redes de 2060 son redes viejas con parches apresurados, y ella sabe señalar cada parche.",
  "of.dario-vasquez.background": "Ingeniero de un cártel, desertor",
  "of.dario-vasquez.story":
    "Vasquez aprendió el oficio bajo el Amazonas, hundiendo túneles para un cártel. Cambió de bando cuando un trabajo en Makali acabó mal. No habla de ello, y desde entonces no ha fallado un cálculo.",
  "of.amara-diallo.background": "Cirujana de campaña en el Sahel",
  "of.amara-diallo.story":
    "Cuando la Gran Sequía echó al camino a regiones enteras, Diallo las siguió a los países fantasma con una clínica sobre ruedas. Ha salvado pacientes donde otros cirujanos ni abrirían el maletín.",
  "of.yusuf-nazari.background": "Inteligencia del Califato, infiltrado",
  "of.yusuf-nazari.story":
    "En el borde de los países fantasma, unos conocían a Nazari como aguador, otros como chatarrero y otros como enlace de un cártel. Nadie lo creyó peligroso, y su trabajo le costó.",
  "of.cass-murtagh.background": "Royal Phantom Corps, escolta",
  "of.cass-murtagh.story":
    "Murtagh dejó el Cuerpo tras su campaña en el Cinturón y se llevó su forma de luchar. Lo suyo son los pasillos y las escaleras. No intenta pasar inadvertida, y usa justo la fuerza que quiere usar.",
  "of.ren-takahashi.background": "Jefe de equipo de asalto",
  "of.ren-takahashi.story":
    "Bajo las ciudades elevadas de la Federación yacen las viejas calles, sumergidas, y Takahashi las recorrió con equipos de tres. Fija la línea antes de que nadie se mueva y no cuenta con perder a nadie tras ella.",
  "of.ilara-nkosi.background": "Patrulla del desierto en el Sahel",
  "of.ilara-nkosi.story":
    "Nkosi siguió ocho meses a las caravanas por las tierras secas, viviendo de lo que llevaba y encontraba. Otros exploradores toman sus informes por cuentos, hasta que ven sus cuadernos.",
  "of.piotr-czarny.background": "Conductor de convoyes mercenarios",
  "of.piotr-czarny.story":
    "Czarny lleva carga de Volkov por carreteras que otros reclaman, en días en que no se puede esperar. Hace mucho que no cuenta los viajes. Las más de las veces ha vuelto sin el camión.",
  "of.mirren-voss.background": "Ingeniera de drones, antes en DARPA",
  "of.mirren-voss.story":
    "Voss dejó un laboratorio de la Federación al saber que habían entregado sus robots centinela a mercenarios a sus espaldas. Las máquinas que encuentra ahora son más toscas que las suyas, y las abre con igual facilidad.",
  "of.daniyar-bekova.background": "Tempest Riders, cobertura",
  "of.daniyar-bekova.story":
    "Nueva Moscú estaba sitiada y sus sistemas caían uno tras otro. Bekova pasó casi dos días tras la mira, con los trenes de carga pasando debajo, y bajó con un nombre nuevo. Nadie le mete prisa al disparar.",
  "of.liang-fei.background": "Seguridad del Estado, desertó",
  "of.liang-fei.story":
    "Fei dio seis años al ciberservicio del Bloque, avisó a un contacto del UKE y desapareció. Tras ver el Estado vigilante desde los cimientos, lleva en la cabeza el mapa de sus salidas.",
  "of.thiago-fontes.background": "Guerra de selva en el Amazonas",
  "of.thiago-fontes.story":
    "Fontes se formó en las guerras de túneles de la Alianza, donde una carga desviada un dedo enterraba a quien la ponía. Aún estudia cada edificio como si fuera el enemigo.",
  "of.sofia-engstrom.background": "Royal Phantom Corps, sanidad",
  "of.sofia-engstrom.story":
    "Engström pasó las guerras de reconstrucción en las costas anegadas de Europa, operando entre tormentas y disparos con el almacén vacío. Trabaja deprisa y con orden estricto. Quien llega vivo a su mesa suele salir vivo.",
  "of.veda-rashid.background": "Inteligencia diplomática, ahora por libre",
  "of.veda-rashid.story":
    "Rashid se sentó como una más entre los jefes tecnológicos de la Federación y anotó quién vendía diseños por la puerta de atrás. Está en su salsa entre enemigos que visten bien y luchan con lo que saben.",
  "of.jens-thorvald.background": "Matón mercenario en el Cinturón",
  "of.jens-thorvald.story":
    "Thorvald hizo el trabajo sucio de una compañía mercenaria hasta que se puso por su cuenta. El terreno roto y las distancias cortas lo hicieron así: difícil de tumbar, concienzudo e inútil donde hace falta tacto.",
  "of.fatou-balde.background": "Respuesta rápida en el Sahel",
  "of.fatou-balde.story":
    "Tres veces el clima expulsó a un pueblo de su tierra, cada una distinta, y las tres la Coalición dio el mando a Balde. Otros oficiales estudian los equipos que eligió para entender por qué volvieron tantos.",
  "of.roshan-karimi.background": "Programa Dune Specter",
  "of.roshan-karimi.story":
    "Karimi es de la primera promoción de los Dune Specters, cuya gran lección es esperar. Puede pasar días tendido en la arena con una sola carga de agua, hasta que el viento o la luz le den su ocasión.",
  "of.naima-diop.background": "Navegación en la Zona Libre del Pacífico",
  "of.naima-diop.story":
    "Diop navega por instinto, de las costas de África al Freehold, y sabe qué trama un barco por cómo se mueve. La policía portuaria de la Federación quiere hablar con ella, y ella lo cita como referencia.",
  "of.elin-svensson.background": "Ingeniera de campo",
  "of.elin-svensson.story":
    "Svensson aprendió con las cañerías improvisadas de las zonas inundadas de Europa, que funcionan a base de ingenio y terquedad. Dale cualquier máquina, legal o no, y la habrá arreglado o destrozado mientras otros buscan el manual.",
  "of.raheel-al-saidani.background": "Zona Prohibida indopakistaní",
  "of.raheel-al-saidani.story":
    "Quien quiera sacar de la Zona Prohibida la materia prima de un arma biológica pasa por al-Saidani. Cinco veces ha figurado en las sanciones, y cinco veces han tachado su nombre.",
  "of.mira-kovacs.background": "Antes en la inteligencia de la EO",
  "of.mira-kovacs.story":
    "A Kovacs la trasladaban de una prisión secreta cuando dejó de estar allí. Desde entonces, cuatro personas distintas han resultado ser ella. Los analistas sospechan de un cuerpo hecho para engañar escáneres, pero no lo jurarían.",
  "of.gregor-vanchev.background": "País fantasma en el Cinturón",
  "of.gregor-vanchev.story":
    "Tres oligarcas, uno tras otro, pagaron a Vanchev por librar sus guerras. Ahora no rinde cuentas a nadie y guarda veteranos y cañones tras unos muros en el yermo. Sobre el papel, es una empresa de vigilantes.",
  "of.alexei-drobyshev.background": "Exanalista de la EO",
  "of.alexei-drobyshev.story":
    "Drobyshev difundió planos secretos como hace la Liga Prometeo, solo que para hacerse rico. Hoy vende armas, y no hay potencia cuyas líneas seguras no entienda.",
  "of.sung-min-yeo.background": "Zona Libre del Pacífico",
  "of.sung-min-yeo.story":
    "Los barcos de Yeo llevan personas modificadas que no constan en ningún manifiesto. El Bloque lo sabe bien. Pero él tiene un expediente sobre las compras de sus funcionarios, así que prefieren dejarlo suelto.",
  "of.tomas-arriaga.background": "País fantasma en la SCA",
  "of.tomas-arriaga.story":
    "En las tierras secas de Arriaga, cada comida, cada dosis y cada cubo vienen de él. Allí nadie cree en su causa. Obedecen porque puede cerrar la válvula.",
  "of.rodrigo-espinoza.background": "Corredor sur de la SCA",
  "of.rodrigo-espinoza.story":
    "Espinoza domina el sur con pistoleros y lo conserva con obras públicas. El cariño que ha comprado es sincero: quien supere a sus guardias aún tendrá que responder ante su gente.",
  "of.vera-marchetti.background": "Exdirectiva tecnológica de la NAF",
  "of.vera-marchetti.story":
    "Marchetti cambió su gran despacho por una cadena de plataformas marinas donde se clasifica y revende información robada. Tres de las agencias que quieren atraparla también son clientas suyas.",
  "of.kota-phirum.background": "País fantasma de las tierras altas",
  "of.kota-phirum.story":
    "Minas ilegales, peajes en los pasos y la trata de obreros modificados pagan el ejército del general. En más de una década, ninguna fuerza enviada contra Phirum se ha acercado a la puerta.",
  "of.nessa-brandt.background": "Exbioingeniera de la NAF",
  "of.nessa-brandt.story":
    "Brandt rompió con todo y se hizo Void Walker. Crea un arma viva a medida para quien pague, aunque solo ella decide cómo. Todos los equipos enviados a detenerla hallaron las mesas vacías.",
  "of.felix-brauer.background": "Antes en la Delta Force de la NAF",
  "of.felix-brauer.story":
    "Brauer vio que todo lo aprendido como soldado servía igual a un traficante, sobre todo cómo compran los ejércitos. Rechaza a casi todos los clientes, y por esa cautela se le teme.",
  "of.mother-caelum.background": "Nacida Theodosia Vance",
  "of.mother-caelum.story":
    "Sus doce mil fieles oyen que el mundo debe caer antes de poder sanar. Los servicios de seguridad cuentan cuatro atentados contra obras públicas y 900 muertos. Ni unos ni otros la han entendido mal.",
  "of.dmitri-kashin.background": "Exagente encubierto de la EO",
  "of.dmitri-kashin.story":
    "La Oligarquía llamó a Kashin de vuelta, y él dejó sonar el teléfono. Desde entonces ha trabajado para todos los bandos y para criminales de toda clase, con papeles distintos para cada uno.",
  "of.benedetto-marini.background": "Un puerto franco mediterráneo",
  "of.benedetto-marini.story":
    "No hay casa en el comercio clandestino de Europa más antigua ni mejor relacionada que la de Marini. Tantos funcionarios han aceptado su dinero que nunca hay quien firme su orden de arresto.",
  "of.aziz-borcea.background": "Lo que fue Europa del Este",
  "of.aziz-borcea.story":
    "Borcea luchó seis años por liberar a su pueblo, con dinero de la Federación. Luego vio que prefería gobernarlo. Su pequeño Estado tiene tanta artillería que nadie se atreve a atacarlo de frente.",
  "of.kwame-boateng.background": "El corredor de África Occidental",
  "of.kwame-boateng.story":
    "Drogas, obreros modificados y papeles del viejo mundo cruzan África Occidental para la SCA por orden de Boateng. La mitad de los suyos se queda por lo que ha construido, y la otra mitad por lo que le ha visto hacer.",
  "of.yara-okonkwo.background": "Exgenetista de la ACU",
  "of.yara-okonkwo.story":
    "Una empresa mercenaria de la Federación se apropió del proyecto de Okonkwo. Ella borró los resultados y se fue con el método en la cabeza. Los médicos que hoy ven su obra anotan «causas naturales».",
  "of.harlan-vex.background": "El parlamento de la NAF",
  "of.harlan-vex.story":
    "Vex lleva dos décadas redactando las leyes de la Federación, y fue honrado dos años. La Oligarquía, el Bloque y seis ejércitos privados le pagan por saber qué compra. Su verdadero talento es mantenerlos separados.",
  "of.zora-kadic.background": "Aliada de la Liga Prometeo",
  "of.zora-kadic.story":
    "Nadie filtra más que Kadic en tierras de la Oligarquía. Sostiene que un secreto contado a todos hace más daño que una bomba. Las agencias de espionaje dudan entre encarcelarla y contratarla.",
  "of.brother-elias.background": "Nacido Mikael Strand",
  "of.brother-elias.story":
    "Elias enseña que las potencias arruinaron el clima a propósito. Sus discípulos empezaron con protestas y han pasado a volar lo que esas potencias construyen. Las redadas suelen llegar tarde.",
  "of.empress-solange.background": "Nacida Ama Asante",
  "of.empress-solange.story":
    "No hay en África mercado clandestino mayor que el suyo. Los niños estudian, beben y van al médico a costa de Solange, y el dinero sale de mover drogas, armas y personas modificadas por un continente.",
  "of.soren-haas.background": "Antes genetista con licencia",
  "of.soren-haas.story":
    "Haas perdió su prestigio cuando dejó de pedir permiso a sus sujetos. Ahora trabaja con la mente: está creando un obrero en el que no pueda nacer el deseo de huir.",
  "of.nadia-reyes.background": "El mercado de contratos",
  "of.nadia-reyes.story":
    "Ningún asesino a sueldo tiene un historial más limpio que Reyes. Nadie la ha visto trabajar y ningún laboratorio ha hallado rastro. La modificaron para ser más rápida que sus presas y dar una lectura distinta en cada escáner.",
  "of.colm-ashby.background": "Antes en el Royal Phantom Corps",
  "of.colm-ashby.story":
    "Ashby compra lo que les sobra a los mercenarios de la Oligarquía y lo lleva en camión a la Alianza, al Califato y a cualquier caudillo con efectivo. Ningún cliente ha tenido que pedir un reembolso.",
  "of.yevgeny-rykov.background": "Exanalista de la EO",
  "of.yevgeny-rykov.story":
    "Las cifras de su mesa le dijeron a Rykov que sus jefes habían provocado algunos grandes apagones para quedarse tierras. Las hizo públicas y luego pasó a las bombas. Le da igual si lo que destruye lo usan soldados o familias.",
  "of.benedikt-horak.background": "El Cinturón balcanizado",
  "of.benedikt-horak.story":
    "Cuando las naciones se deshicieron en la década de 2040, nadie inventarió sus arsenales. Horak localiza los depósitos perdidos, avala el género y lo envía por el Cinturón adonde haya tiros.",
  "of.valentina-sereni.background": "El mercado negro del UKE",
  "of.valentina-sereni.story":
    "Mucho de lo que se da por perdido en las Guerras de los Documentos solo lo escondieron dueños con ojo para el precio. Sereni les busca comprador. Entre sus amigos hay contrabandistas europeos y una red de Void Walkers, quizá varias.",
  "of.otto-pfeiffer.background": "Antes el mayor genetista del NCB",
  "of.otto-pfeiffer.story":
    "El Bloque honró a Pfeiffer sobre todos sus genetistas y luego lo proscribió por alterar a personas contra su voluntad. Los experimentos siguen en secreto desde hace cuatro años, pagados por criminales de la Oligarquía.",
  "of.vadim-makarov.background": "El ciberservicio del NCB",
  "of.vadim-makarov.story":
    "Makarov aún ataca redes para el Bloque, pero hace dos años que sus órdenes no describen su trabajo. Ha vendido sistemas espía al Califato y está trazando los escondites de los Void Walkers sin que nadie se lo pida.",
  "of.cecile-beaumont.background": "El Gobierno del UKE",
  "of.cecile-beaumont.story":
    "Beaumont ayuda a dirigir la economía europea. Desde hace nueve años también presenta sus bancos al hampa de la Oligarquía. No es ni de lejos la única en el poder que lo hace, y tiene los nombres de los demás.",
};
