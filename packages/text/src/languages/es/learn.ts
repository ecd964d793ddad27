export default {
  "note.mission": "La misión",
  "note.mission.text": "Cinco desafíos separan a tu equipo del objetivo. Cada uno lo afronta un agente, con un dado.",
  "note.challenge": "El desafío",
  "note.challenge.text":
    "Un dado ha elegido la fila roja: hace falta al menos un 4. El rayo indica Presión: −1 a la tirada de quien no tenga la estrella Init.",
  "note.strips": "Míralo antes de tirar",
  "note.strips.text":
    "Cada tira muestra qué haría cada cara. Cuenta el número más alto entre el del agente y el de la carta, y luego la Presión.",
  "note.patrol": "Envía a Ironwall",
  "note.patrol.text": "Ella necesita 5+, y los demás un 6. Elígela y pulsa Desplegar.",
  "note.everyone": "Envía a Breach",
  "note.everyone.text":
    "Todos deben desplegarse al menos una vez. Diallo es mejor en esta carta, pero es tu Médico: deja que vaya Breach.",
  "note.ordinary": "Envía a Diallo",
  "note.ordinary.text": "En esta carta ella es Normal y necesita 4+. Los demás son Malos y necesitan 5+.",
  "note.wounded": "Herida",
  "note.wounded.text":
    "Si fallas la tirada pasas igual, pero con una herida. Los números de Diallo han empeorado, y otra herida la mataría. Un 1, también.",
  "note.traps": "Envía a Breach",
  "note.traps.text":
    "Las trampas son lo suyo, así que solo lo frena el umbral de 3+. Se te preguntará si quieres curar: despliega igualmente.",
  "note.heal": "Cura a Diallo",
  "note.heal.text":
    "Un Médico tiene dos intentos por misión, antes de un despliegue, y puede curarse a sí mismo. Es la última ocasión: pulsa Curar.",
  "note.firefight": "Envía a Ironwall",
  "note.firefight.text":
    "La cura ha funcionado, y aún puedes desplegar. La última carta es un tiroteo, ideal para Ironwall.",
  "note.confrontation": "El enfrentamiento",
  "note.confrontation.text":
    "Tienes tres turnos para quitarle a Vanchev sus tres puntos de vida. Cada agente actúa una vez por turno, y luego él responde.",
  "note.combat": "Ataca con Ironwall",
  "note.combat.text": "Luchadores, Comandos y Tiradores aciertan con 2+. Aquí un 1 es solo un fallo.",
  "note.weakSpot": "Ataca con Breach",
  "note.weakSpot.text":
    "El punto débil de Vanchev son los Artificieros, así que Breach también acierta con 2+. Por eso valía la pena protegerlo.",
  "note.forced": "Ataca con Diallo",
  "note.forced.text": "Necesita 5+, pero probar no cuesta nada. Una jugada obligada ya viene elegida: pulsa Atacar.",
  "note.finish": "Remátalo",
  "note.finish.text":
    "El disparo de Vanchev ha herido a Ironwall, que ahora necesita 4+. Podría no atacar y Recuperarse con 5+, pero un impacto gana: ataca con ella.",
  "why.patrol": "Ironwall es quien mejor lo tiene contra la patrulla: envíala.",
  "why.everyone": "Esta misión protege de momento a la Médico, y todos deben desplegarse una vez. Envía a Breach.",
  "why.ordinary": "Diallo tiene aquí el mejor número, y aún no se ha desplegado.",
  "why.traps": "Esta misión guarda la cura para la siguiente carta, y Breach es Bueno en esta. Envía a Breach.",
  "why.heal": "Una vez empieza el combate no se cura, así que es la última ocasión. Cura antes a Diallo.",
  "why.firefight": "Ironwall es Buena en un tiroteo, así que es quien mejor lo tiene en esta carta.",
  "why.combat": "Vale cualquier orden. Esta misión empieza con Ironwall.",
  "why.weakSpot": "Breach acierta con 2+, así que le toca a él.",
  "why.forced": "Solo queda Diallo por actuar.",
  "why.finish": "Un impacto basta, y esta misión le da el último disparo a Ironwall.",
  "note.team": "Estudia al equipo",
  "note.team.text":
    "Los ves antes de elegir nada. Ninguno de los tres tiene Init, así que la Presión afecta a todos. Diallo puede curar dos veces.",
  "note.target": "Elige un objetivo",
  "note.target.text":
    "Cada objetivo indica qué necesitan estos agentes para darle. Los números altos lo mantienen vivo, y si dispara con números bajos es letal. Vale cualquiera, pero prueba uno de los más duros para este equipo.",
  "note.hand": "Tu mano secreta",
  "note.hand.text":
    "Solo tú ves estas ocho cartas. Bajo cada una está la tirada que necesitaría cada agente. Enviarán al mejor, así que mira el número más bajo.",
  "note.draft": "Monta el recorrido",
  "note.draft.text":
    "Coloca cinco cartas, en el orden en que saldrán. Descarta las que alguien supere con facilidad. Luego confirma.",
  "note.variable": "Elige la variable",
  "note.variable.text":
    "Al revelarse cada carta, tú fijas su umbral. Las fichas muestran qué necesitaría cada agente. Si las filas difieren para este equipo, elige la peor para ellos. Luego juégala.",
  "note.threshold": "No aflojes",
  "note.threshold.text":
    "El umbral solo importa a los agentes Buenos en la carta: los demás ya necesitan 4 o más. Elige otra vez.",
  "note.wear": "Desgástalos",
  "note.wear.text":
    "Aquí no hace falta matar a nadie. Los Heridos disparan mal, y tu contraataque los remata. Una más.",
  "note.shortlist": "Una preselección de seis",
  "note.shortlist.text":
    "En Versus eliges entre seis objetivos, y tu rival también los ve. Evita aquel cuyo punto débil esté en el equipo. Luego esta lección monta el recorrido por ti.",
  "note.once": "Cada número, una vez",
  "note.once.text":
    "Jugar una variable gasta su número para toda la misión. Aquí nadie es Bueno en esta carta, así que todos los números piden la misma tirada. Gasta uno que no vayas a echar de menos, como el 6.",
  "note.spent": "Gastado",
  "note.spent.text":
    "El dado rojo de la primera carta es el número que gastaste, y lo ven ambos jugadores. Breach es Bueno en esta carta, así que aquí un 4+ vale más que un 3+.",
  "note.deadly": "El número letal",
  "note.deadly.text":
    "Sacar un 1 solo mata en el acto en la variable marcada Pifia, así que tienes una ocasión por misión. Es la número 1. Su umbral es solo 3+, lo que no te cuesta nada en una carta como esta, en la que nadie es Bueno.",
  "note.plan": "Planifica",
  "note.plan.text":
    "El plan muestra qué haría cada número que queda en tus próximas cartas. Míralo antes de gastar. En la variable marcada Cura crít., un 6 cura a quien se despliega.",
  "note.last": "Los dos últimos",
  "note.last.text": "Cinco desafíos usan cinco números, así que uno nunca se juega. Elige el peor para ellos.",
  "note.aim": "Apunta",
  "note.aim.text":
    "Tú eliges a quién dispara tu objetivo. Un impacto mata a un Herido, o estropea la puntería de quien dispara bien. Elige a uno, mira las seis caras y pulsa Disparar.",
  "title.operators": "Dirige a los agentes",
  "title.hvt": "Juega con el HVT",
  "title.versus": "Juega a Versus",
  "summary.operators": "Juega una misión entera, nota a nota.",
  "summary.hvt": "Estudia al equipo, elige un objetivo, monta un recorrido y tiende la trampa.",
  "summary.versus": "Nuestras reglas para competir: una preselección, números que se agotan y disparos dirigidos.",
  "closing.operators": "Ese es todo el juego. En un duelo, tu rival monta el recorrido.",
  "closing.hvt":
    "Ese es el papel del HVT. Tras la quinta carta, tu objetivo dispara solo, y ganas si aguanta tres turnos.",
  "closing.versus":
    "Eso es Versus. Suele jugarse en serie: dos mangas con el mismo equipo y la misma preselección, cambiando de bando. Gana quien lo haga mejor con los agentes, así que hasta en una misión perdida cuenta cada impacto y cada superviviente.",
  wouldNeed: "{name} necesitaría {needs}.",
  allowed: "En una partida real eso está permitido.",
  "player.operators": "Rival",
  "player.hvt": "Aprendiz",
  page: "Aprender",
  heading: "Aprende a jugar",
  intro: "Tres lecciones cortas en la mesa de verdad. Para cuando quieras: se guarda por dónde vas.",
  lesson: "Lección {number}",
  finished: "Terminada",
  "open.start": "Empezar lección {number}",
  "open.resume": "Seguir lección {number}",
  "open.repeat": "Repetir lección {number}",
  startOver: "Empezar de nuevo",
  puzzles: "Problemas",
  "puzzles.text": "Una posición y una mejor jugada que no es la evidente. Se complican a medida que los resuelves.",
  "puzzles.solve": "Resolver problemas",
  "puzzles.try": "Probar un problema",
  read: "¿Prefieres leer? <link>Las reglas están en una página</link>.",
  skip: "Saltar",
  showNote: "Mostrar la nota",
  closeNote: "Cerrar la nota",
  next: "Siguiente",
  "next.hvt": "Siguiente lección: el HVT",
  "next.versus": "Siguiente lección: Versus",
  complete: "Lección terminada",
  "play.match": "Jugar una partida real",
  "play.series": "Jugar una serie",
};
