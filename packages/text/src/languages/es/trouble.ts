export default {
  "client.no-answer": "El servidor no ha respondido. Comprueba tu conexión e inténtalo de nuevo.",
  "client.offline": "No tienes conexión, así que no se ha enviado nada.",
  "client.connection-dropped": "Se ha cortado la conexión. La mesa mostrará si ha llegado.",
  away: "El servidor no responde ahora mismo. Inténtalo dentro de un momento.",
  cannotSave: "El servidor no puede guardar nada ahora. Tus partidas están a salvo. Inténtalo más tarde.",
  failing: "El servidor tiene problemas ahora mismo. Inténtalo dentro de un momento.",
  "code-length": "Un código tiene {length} letras y cifras, como ABC-DEF.",
  "code-character": "Ningún código lleva «{character}». Revisa ese carácter.",
};
