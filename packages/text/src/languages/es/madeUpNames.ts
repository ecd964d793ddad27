export default {
  "bot.1": "Bot novato",
  "bot.2": "Bot veterano",
  "bot.3": "Bot de élite",
  player: "Jugador {number}",
  spectator: "Espectador {number}",
  guest: "{name} (invitado)",
  deleted: "Jugador eliminado",
  nameless: "Anónimo",
  "side.operators": "El equipo",
  "side.hvt": "El HVT",
  poolDeck: "Reserva de agentes",
};
