export default {
  "preview.swiss":
    "Un torneo suizo de Operator Tactics: HVT{players, plural, =0 {} =1 {} other { con # participantes}}.",
  "preview.round-robin":
    "Una liga de Operator Tactics: HVT{players, plural, =0 {} =1 {} other { con # participantes}}.",
  "preview.knockout":
    "Un torneo eliminatorio de Operator Tactics: HVT{players, plural, =0 {} =1 {} other { con # participantes}}.",
  "progress.checkIn": "La inscripción está abierta.",
  "progress.round": "Ronda {round} de {rounds}.",
  "progress.won": "Lo ganó {name}.",
  "progress.over": "Ya terminó.",
  "table.title": "Ronda {round}: tu mesa está lista",
  "table.body":
    "Juegas contra {opponent} en {tournament}. Ven antes de {minutes} minutos o perderás el emparejamiento.",
};
