export default {
  pitch: "Un breve duelo de dados y cartas. Uno tiende la trampa. El otro entra en ella.",
  noScript: "HVT necesita JavaScript para mostrar su mesa.",
  invite: "Te invitan a jugar a HVT",
  "invite.about":
    "Un breve juego de dados y cartas: una serie de dos mangas, un duelo o una misión cooperativa. Abre el enlace para ver cuál.",
  profile: "@{handle} juega a {game}",
  "profile.provisional": "@{handle}: {rating}, provisional",
  "profile.rated": "@{handle}: puntuación de {rating}",
  "profile.about":
    "Tras {count, plural, one {# serie puntuable} other {# series puntuables}} de {game}. La puntuación mide decisiones, así que los dados no la cambian.",
  series: "{state, select, over {Repetición de la serie} other {Mira la serie}}: {operators} contra {hvt}",
  "series.about": "Dos mangas de {game} cambiando de bando, en dificultad {difficulty}.",
  duel: "{state, select, over {Repetición} other {En directo}}: {operators} contra {hvt}",
  mission: "{state, select, over {Repetición} other {En directo}}: {operators} en una misión",
  "match.about": "Una partida de {game}, en dificultad {difficulty}.",
  daily: "La misión diaria",
  "daily.about": "Un equipo, un objetivo y {count} desafíos ocultos, iguales para todos. Tienes un intento.",
  gauntlet: "{builder} ha montado un recorrido",
  "gauntlet.about":
    "{count} desafíos ocultos separan a tu equipo de {target}, en dificultad {difficulty}. Tienes un intento.",
};
