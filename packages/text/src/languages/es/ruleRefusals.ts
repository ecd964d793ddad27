export default {
  "kind.invalid-input": "Eso no es válido.",
  "kind.body-not-object": "El cuerpo debe ser un objeto JSON, enviado como application/json.",
  "kind.step-not-object": 'Un paso debe ser un objeto con "type".',
  "kind.match-over": "La partida ha terminado.",
  "kind.no-hvt-player": "Solo un duelo tiene un jugador del HVT que pueda rendirse.",
  "kind.no-challenge": "No hay ningún desafío listo.",
  "kind.no-target": "Aún no hay objetivo.",
  "kind.no-confrontation": "El enfrentamiento no ha empezado.",
  "kind.empty-slot": "Cada hueco del recorrido necesita una carta.",
  "kind.no-balanced-draw":
    "La plantilla de este mazo no permite un sorteo equilibrado, que necesita un Comando o un Luchador, y especialistas distintos.",
  "kind.deck-not-object": 'Esto no es un mazo: un mazo es un objeto JSON con "deck": 1 y un "name".',
  "kind.deck-missing": 'Un archivo de partida en formato 2 incluye su mazo, pero este no tiene "deck".',
  "kind.deck-in-format-1": 'Este archivo de partida tiene "deck", así que su "format" debe ser 2.',
  "kind.file-empty": "El archivo está vacío.",
  "kind.file-not-object":
    "No es un archivo de partida: no contiene un objeto JSON. No puede haber nada antes del \"'{'\" inicial.",
  "kind.file-cut-short": "El archivo está cortado: su JSON se interrumpe antes del final.",
  "kind.no-format": 'Esto no es un archivo de partida: no tiene "format".',
  "kind.no-proof":
    "No se pueden comprobar los dados: este archivo no incluye prueba. Solo la tiene una partida terminada en un servidor.",
  "kind.proof-unfinished": "No se pueden comprobar los dados: el archivo acaba antes del final de la partida.",
  "kind.wrong-secret": "El secreto no es el que se comprometió.",
  "kind.seed-count": "La prueba no tiene una semilla por jugador.",
  "kind.bot-seed": "La prueba da una semilla a un bot, lo que permitiría al servidor dirigir los dados.",
  "kind.other-commitment": "El compromiso no es el que vio este navegador antes del reparto.",
  "kind.seed-unused": "No se usó la semilla que envió este navegador.",
  "kind.legs-same-match": "No son las mangas de una misma serie: los dos archivos son la misma partida.",
  "kind.legs-out-of-order": "El primer archivo es una segunda manga. Pon primero la primera.",
  "kind.legs-other-players":
    "No son las mangas de una misma serie: no tienen a los mismos dos jugadores con los bandos cambiados.",
  "kind.other-first-leg":
    "No son las mangas de una misma serie: el segundo archivo siguió a una primera manga que acabó de otro modo.",
  "out-of-order":
    '"{step}" no puede ir ahora: la partida espera {awaited, select, scenario {el escenario} team {el equipo} shortlist {la preselección de objetivos} target {el objetivo} draw {el robo de los desafíos} arrange {a que se ordene el recorrido} variable {la variable del desafío} deploy {a que se despliegue un agente} attack {a que un agente ataque o se recupere} aim {a que se dirija el contraataque} other {una tirada}}.',
  "message-not-object":
    "{message, select, move {Una jugada} suggestion {Una sugerencia} other {Este mensaje}} debe ser un objeto con {fields}.",
  "missing-card":
    "Falta la carta de {card, select, operator {agente} target {objetivo} challenge {desafío} other {escenario}}.",
  "unknown-card":
    "No existe la carta de {card, select, operator {agente} target {objetivo} challenge {desafío} other {escenario}} {given}.",
  "roster-too-small":
    "El equipo necesita {wanted}, pero la plantilla {roster, select, named {con nombre} generic {genérica} other {completa}} de este mazo tiene {given}. Elige la plantilla de todos los agentes.",
  "not-in-roster":
    "{name} no está en la plantilla {roster, select, named {con nombre} generic {genérica} other {completa}}.",
  "leg-not-duel":
    "{leg, plural, =1 {El primer archivo} other {El segundo archivo}} no es un duelo, y una serie son dos duelos.",
  "leg-called-off":
    "{leg, plural, =1 {El primer archivo} other {El segundo archivo}} es una partida anulada, que no cuenta.",
  "leg-unfinished":
    "{leg, plural, =1 {El primer archivo} other {El segundo archivo}} acaba antes del final de su partida.",
  "legs-differ":
    "No son las mangas de una misma serie: sus {part, select, deck {mazos} difficulty {dificultades} options {opciones de mesa} scenario {escenarios} team {equipos} other {preselecciones}} difieren.",
  "missing-field": 'Falta "{field}": debe ser {wanted}.',
  "wrong-field": '"{field}" debe ser {wanted}, no {given}.',
  "wrong-chat-message": 'Un mensaje de chat debe tener un "text" o una "phrase" de entre {phrases}.',
  "unknown-step": "No existe ningún paso de tipo {given}.",
  "unknown-option": "No existe la opción {given}. Las opciones son {options}.",
  "challenge-unnamed": "El desafío {number} ya está boca arriba, pero el archivo no dice cuál es.",
  "variable-spent":
    "El número {number} está gastado: se jugó en el desafío {challenge}, y cada número se juega una vez por misión.",
  "not-on-shortlist": "{name} no está en la preselección.",
  "target-twice": "{name} está dos veces en la preselección.",
  "shortlist-size": "La preselección lleva {wanted} objetivos, no {given}.",
  "no-coop": "No hay cooperativo en dificultad {difficulty}: solo tiene un agente.",
  "team-size": "La dificultad {difficulty} lleva un equipo de {wanted}, no de {given}.",
  "draw-size": "Se roban {wanted} desafíos, no {given}.",
  "gauntlet-size": "El recorrido lleva {wanted} desafíos, no {given}.",
  "not-in-team": "{name} no está en este equipo.",
  "operator-twice": "{name} está dos veces en el equipo.",
  "challenge-twice": "{name} está dos veces.",
  "not-in-hand": "{name} no está en la mano.",
  "others-must-deploy":
    "{names} aún {count, plural, one {debe} other {deben}} desplegarse una vez, y no sobra ningún desafío.",
  "operator-kia": "{name} ha caído.",
  "already-acted": "{name} ya ha actuado en este turno.",
  "not-wounded": "{name} no tiene heridas.",
  "already-kia": "{name} ya ha caído.",
  "wounded-last-resort": "{name} tiene heridas y solo se despliega si no queda nadie Activo.",
  "not-a-medic": "{name} no es Médico.",
  "no-heals-left": "A {name} no le quedan curas.",
  "already-healed": "{name} ya ha intentado curar en este desafío.",
  "deck-too-large": "El mazo es demasiado grande: el límite es de {kilobytes} KB.",
  "newer-deck":
    '"deck" es {format}, más reciente que el formato {known} que lee esta versión. Actualiza HVT para abrirlo.',
  "file-too-large": "Es demasiado grande para ser un archivo de partida: el límite es de {megabytes} MB.",
  "file-too-complex": "No es un archivo de partida: contiene más de {most, number} listas y objetos.",
  "file-not-json": "El archivo no es JSON válido. El navegador dice: «{detail}».",
  "newer-format":
    "Este archivo está en formato {format}, más reciente que el formato {known} que lee esta versión. Actualiza HVT para abrirlo.",
  "wrong-format": '"format" debe ser un número de 1 a {known}, no {given}.',
  "carried-past-set-up":
    '"carried" es {carried}, pero solo se heredan pasos de preparación, y esta partida tiene {most}.',
  "illegal-step": "El paso {step} es ilegal. {why}",
  "forged-step":
    "El paso {step} ({type}) no concuerda con la prueba: el archivo tiene {recorded}, y el secreto y las semillas dan {fair}.",
  "forged-move":
    "El paso {step} no concuerda con la prueba: el archivo tiene «{recorded}», y el secreto y las semillas dan «{fair}».",
  "deck-too-complex":
    "El mazo contiene más de {most, number} listas y objetos, muchas más cartas de las que puede tener un mazo.",
};
