import { CLIENT_ERRORS } from "../client-errors.ts";

export default {
  "client.no-answer": CLIENT_ERRORS["no-answer"],
  "client.offline": CLIENT_ERRORS.offline,
  "client.connection-dropped": CLIENT_ERRORS["connection-dropped"],
  away: "The server is not answering just now. Try again in a moment.",
  cannotSave: "The server cannot save anything just now. Your matches are safe. Try again later.",
  failing: "The server is having trouble just now. Try again in a moment.",
  "code-length": "A code has {length} letters and digits, like ABC-DEF.",
  "code-character": 'No code has "{character}" in it. Check that character.',
} as const;
