export default {
  versus:
    "Estas reglas son nuestras y no están en el juego de mesa. Versus es un duelo en el que el jugador del HVT toma decisiones de verdad hasta el final. Cambia cinco cosas.",
  "term.shortlist": "Preselección",
  "text.shortlist": "Después del equipo se reparten {targets} objetivos boca arriba. El jugador del HVT elige uno.",
  "term.once": "Cada número, una vez",
  "text.once":
    "Jugar una variable gasta su número, así que los {challenges} desafíos reciben {challenges} números distintos. Ambos jugadores ven cuáles están gastados.",
  "term.marked": "Críticos marcados",
  "text.marked":
    "Un 1 solo mata en el acto en la variable marcada como Pifia, y un 6 solo cura en la marcada como Cura crít.",
  "term.wounded": "Los Heridos pueden desplegarse",
  "text.wounded": "No tienen que esperar a que no quede nadie Activo.",
  "term.aimed": "Disparos apuntados",
  "text.aimed": "El jugador del HVT elige a quién va cada contraataque.",
  series:
    "Los dos bandos no tienen las mismas probabilidades, así que lo justo es una serie: dos duelos, llamados mangas, con cambio de bando. La segunda manga conserva los ajustes, el escenario, el equipo y la preselección, con mano y dados nuevos. Empieza cuando ambos están listos, o a los {seconds} segundos.",
  ladder:
    "Gana la serie quien lo hizo mejor con los agentes. Baja por esta escala hasta el primer criterio en el que las dos misiones difieran.",
  "better.result": "Abatir al objetivo gana a no lograrlo.",
  "better.damage": "Es mejor dejar al objetivo con menos PV.",
  "better.survivors": "Es mejor acabar con más agentes con vida.",
  "better.unwounded": "Es mejor que más de ellos estén Activos.",
  "better.time":
    "Es mejor ganar antes, y también perder más tarde. Cuentan los desafíos afrontados y los turnos empezados.",
  "term.draw": "Empate",
  "text.draw": "Si las misiones igualan en todos los criterios, la serie acaba en empate.",
  "term.forfeit": "Abandono",
  "text.forfeit": "Quien se rinde o agota su tiempo, en cualquier manga, pierde la serie en el acto.",
  accuracy:
    "Esta medida es nuestra y no cambia ningún resultado. Los dados deciden buena parte de una partida, así que la precisión los deja fuera: compara cada decisión tuya con la mejor, según el motor.",
  "term.cost": "Coste",
  "text.cost": "La probabilidad de ganar que cedió tu jugada frente a la mejor.",
  "term.stake": "En juego",
  "text.stake":
    "Lo que habría cedido, de media, una jugada al azar. En una jugada forzada no hay nada en juego, así que no cuenta.",
  "term.accuracy": "Precisión",
  "text.accuracy":
    "Suma tus costes y lo que había en juego. La precisión es la parte de lo que había en juego que conservaste: el 100\u00a0% es impecable y el 0\u00a0% no supera al azar. Sin nada en juego, no hay cifra.",
  "term.known": "Lo que podías saber",
  "text.known":
    "Las jugadas de los agentes y la elección del objetivo se juzgan sin las cartas boca abajo. Las demás jugadas del HVT se juzgan con ellas.",
  "term.secondLeg": "En la segunda manga",
  "text.secondLeg":
    "La probabilidad es la de ganar la serie, y un empate vale la mitad. Jugar pensando en la escala nunca penaliza.",
  "term.givingUp": "Abandonar",
  "text.givingUp":
    "Rendirse o agotar el tiempo cuesta toda la probabilidad que te quedaba. Antes de robar los desafíos, suma 50 puntos al coste y a lo que hay en juego.",
  example:
    "Supón que tus tres jugadas ganan el 50\u00a0%, el 44\u00a0% y el 26\u00a0% de las veces. Su media es el 40\u00a0%, así que hay 10 puntos en juego. La segunda cuesta 6 y tiene una precisión del 40\u00a0%.",
};
