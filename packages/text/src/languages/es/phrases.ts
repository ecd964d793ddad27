export default {
  "say.hello": "¡Hola!",
  "say.luck": "Buena suerte",
  "say.nice": "¡Bien hecho!",
  "say.ouch": "¡Ay!",
  "say.dice": "¡Qué dados!",
  "say.thinking": "Déjame pensar",
  "say.thanks": "Gracias",
  "say.gg": "Buena partida",
};
