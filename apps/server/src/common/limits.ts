/** What one visitor may ask of the server. Those for an address are set for a school behind one router. */
export const LIMITS = {
  bodyBytes: 16 * 1024,
  messageBytes: 4096,
  messagesPerSecond: 60,
  /** What may wait to be sent to a client that is not reading. A whole match is a few kilobytes. */
  unsentBytes: 256 * 1024,
  /** For a request to arrive in full, and for a socket to finish joining its room. */
  arrivalMs: 10_000,
  spectatorsPerMatch: 1000,
  socketsPerAddress: 500,
  connectionsPerAddress: 2000,
  requestsPerMinute: 6000,
  matchesPerMinute: 120,
  /** A school day at the full rate above. */
  matchesPerDay: 60_000,
  commitmentsPerMinute: 240,
  /** Uploads of a deck that the server does not have yet. */
  decksPerMinute: 30,
  decksPerDay: 500,
  wrongCodesPerMinute: 60,
  /** The site asks for its player before every seat. */
  playersPerMinute: 480,
  /** Requests that hash a password, right or wrong. */
  passwordsPerMinute: 120,
  /** Wrong passwords in a quarter of an hour: at one account from one place, from one address, and at one account. */
  guessesPerPlace: 10,
  guessesPerAddress: 200,
  guessesPerAccount: 50,
  /** Begun in 24 hours. */
  gauntletsPerPlayer: 50,
};

export type Limits = Readonly<typeof LIMITS>;

/** With only the limits on size and on spectators left. */
export const LIFTED: Limits = {
  ...LIMITS,
  messagesPerSecond: Infinity,
  socketsPerAddress: Infinity,
  connectionsPerAddress: Infinity,
  requestsPerMinute: Infinity,
  matchesPerMinute: Infinity,
  matchesPerDay: Infinity,
  commitmentsPerMinute: Infinity,
  decksPerMinute: Infinity,
  decksPerDay: Infinity,
  wrongCodesPerMinute: Infinity,
  playersPerMinute: Infinity,
  passwordsPerMinute: Infinity,
  guessesPerPlace: Infinity,
  guessesPerAddress: Infinity,
  guessesPerAccount: Infinity,
  gauntletsPerPlayer: Infinity,
};
