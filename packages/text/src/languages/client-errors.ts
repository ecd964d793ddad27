/** These are a refusal's `error` field, so a page holds them whatever its language. */
export const CLIENT_ERRORS = {
  "no-answer": "The server did not answer. Check your connection and try again.",
  offline: "You are offline, so nothing was sent.",
  "connection-dropped": "The connection dropped. The table will show whether that arrived.",
} as const;
