export default {
  overview:
    "Un equipo de agentes debe superar {challenges} desafíos boca abajo y luego tiene {turns} turnos para abatir a un objetivo de alto valor, el HVT. Todo se resuelve con un dado de seis caras.",
  scenario: "Escenario",
  "scenario.text": "Ambienta la misión. En el mazo impreso no cambia ningún número.",
  team: "Equipo",
  "team.named": "Sale de los agentes con nombre y queda boca arriba.",
  "team.generic": "Sale solo de los agentes genéricos y queda boca arriba.",
  "team.all": "Sale de todos los agentes, con nombre y genéricos, y queda boca arriba.",
  balanced: "Sorteo equilibrado",
  "balanced.text":
    "Un equipo repartido siempre tiene un Comando o un Luchador, y {specialists, plural, one {un especialista} other {dos especialistas de arquetipos distintos}}. Es especialista quien no es Comando, Luchador ni Tirador.",
  cards: "Objetivo y desafíos",
  "cards.duel": "Duelo",
  "cards.solo": "Solitario y cooperativo",
  "cards.drafted":
    "El jugador del HVT elige {targets, select, six {uno de los {shortlist} objetivos repartidos boca arriba} other {cualquier objetivo}}, roba {hand} desafíos en secreto y coloca {challenges} boca abajo, en el orden que quiera.",
  "cards.dealt": "Del mazo salen el objetivo y {challenges} desafíos boca abajo.",
  "step.variable":
    "Se revela el siguiente desafío. {picker, select, player {El jugador del HVT} die {Un dado} other {El jugador del HVT en un duelo, o si no un dado,}} elige una de sus seis variables, que fija el umbral.{variables, select, once { Cada número del 1 al 6 se puede jugar una vez por misión, y luego queda gastado.} other {}}",
  "step.heal": "Un Médico puede intentar una cura.",
  "step.deploy": "Un agente se despliega y tira. Salga lo que salga, el desafío queda atrás.",
  proficiency: "Aptitud",
  "proficiency.text":
    "La carta dice qué arquetipo es Bueno ({good}) o Normal ({ordinary}). Cualquier otro es Malo ({bad}). El agente necesita ese número o el umbral: el más alto.",
  failure: "Fallo",
  "failure.text":
    "Cuesta un paso: de Activo a Herido, o de Herido a Caído. Si no queda nadie vivo, se pierde la misión.",
  wounded: "Heridos",
  "wounded.text":
    "Bajan un nivel: {good} pasa a {hurtGood}, {ordinary} a {hurtOrdinary} y {bad} a {hurtBad}. {deploy, select, always {Pueden desplegarse aunque haya otros Activos.} other {Solo se despliegan si nadie está Activo.}}",
  pressure: "Presión",
  "pressure.text":
    "Una carta con rayo resta 1 a la tirada, salvo si el agente tiene la estrella Init. {pressure, select, double {Con ella, un dado que habría fallado de todos modos cuesta dos pasos, y por tanto mata.} other {Fallar con ella sigue costando un paso.}}",
  criticals: "Críticos",
  "criticals.always":
    "Cuenta la cara del dado, antes de la Presión. Un 1 mata. Un 6 siempre es éxito y cura a quien lo saca.",
  "criticals.marked":
    "Cuenta la cara del dado, antes de la Presión. Un 1 solo mata en el acto en la variable marcada Pifia; en las demás es un fallo normal. Un 6 siempre es éxito, pero solo cura en la variable marcada Cura crít.",
  everyone: "Todos se despliegan una vez",
  "everyone.text": "Cuando quedan tantos desafíos como agentes sin desplegar, deben ir ellos.",
  medic:
    "Cada Médico tiene {tries} intentos por misión, y como mucho uno por desafío. Con {needs}, un agente Herido pasa a Activo, y puede ser el propio Médico. Un intento fallido se gasta. En el enfrentamiento no se cura.",
  confrontation:
    "Un dado decide cuál de sus tres contraataques usará el objetivo. Luego, durante un máximo de {turns} turnos, cada agente vivo actúa una vez, en cualquier orden. Para atacar vale el primer caso que se cumpla, un nivel peor si está Herido:",
  "attack.weak": "Su arquetipo es el punto débil del objetivo: el número de la carta.",
  "attack.combat": "Es Comando, Luchador o Tirador: {needs}.",
  "attack.fallback": "Nadie vivo tiene el punto débil del objetivo: {needs}.",
  "attack.default": "Si no, {needs}.",
  hits: "Impactos",
  "hits.any": "Cada uno quita 1 PV. Aquí no hay críticos.",
  "hits.of": "Cada uno quita 1 de los {hp} PV del objetivo. Aquí no hay críticos.",
  recover: "Recuperarse",
  "recover.text": "Un agente Herido puede intentarlo en vez de atacar, y pasa a Activo con {needs}.",
  counter: "Contraataque",
  "counter.text":
    "Tras el equipo, el objetivo dispara{shots, plural, =0 {} one { una vez} other { # veces}}. {aim, select, chosen {El jugador del HVT dirige cada disparo al agente vivo que quiera.} other {Cada disparo va a un agente vivo, al azar.}} Acierta con el número del contraataque o más, y cada impacto cuesta un paso.",
  winning: "Victoria",
  "winning.text": "Los agentes ganan a 0 PV. El HVT gana si mueren todos o si sobrevive al turno {turns}.",
  coop: "Estas reglas son nuestras: el juego de mesa no las tiene. De dos a cuatro jugadores, nunca más que agentes, comparten una misión en solitario. Cada cual actúa solo con sus agentes, y vale la primera jugada legal; cualquiera puede marcar una sugerencia. Quien se queda sin agentes recibe uno de alguien que tenga dos. Los agentes de quien se va pasan a quienes se quedan y, tras {seconds} segundos de ausencia, cualquiera puede usar los de un jugador hasta que vuelva.",
  "departure.pressure": "† Un fallo con Presión cuesta un paso",
  "departure.pressure.text": "La regla impresa puede leerse como dos, que es la opción Doble.",
  "departure.wounded.always": "† Un agente Herido puede desplegarse",
  "departure.wounded.last-resort": "† Un agente Herido puede desplegarse si nadie está Activo",
  "departure.wounded.text": "Con la regla impresa, muchas partidas llegan a un desafío que nadie puede afrontar.",
  "departure.medic": "† Todo Médico vivo puede curar a cualquiera, sin tener que desplegarse después",
  "departure.medic.text": "Así se juega en la partida de ejemplo del propio reglamento.",
  "departure.fallback": "† El ataque improvisado solo cuenta a los vivos, y siempre se concede",
  "departure.fallback.text":
    "Con la regla impresa, un especialista muerto seguiría impidiéndolo, y se pide un relato que ningún servidor puede juzgar.",
};
