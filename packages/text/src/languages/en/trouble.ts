export default {
  "client.no-answer": "The server did not answer. Check your connection and try again.",
  "client.offline": "You are offline, so nothing was sent.",
  "client.connection-dropped": "The connection dropped. The table will show whether that arrived.",
  away: "The server is not answering just now. Try again in a moment.",
  cannotSave: "The server cannot save anything just now. Your matches are safe. Try again later.",
  failing: "The server is having trouble just now. Try again in a moment.",
  "code-length": "A code has {length} letters and digits, like ABC-DEF.",
  "code-character": 'No code has "{character}" in it. Check that character.',
} as const;
