import { pino, type DestinationStream, type LevelWithSilent, type Logger } from "pino";

export const LOG_LEVELS = ["error", "warn", "info", "silent"] as const satisfies LevelWithSilent[];
export type LogLevel = (typeof LOG_LEVELS)[number];

/** The fields of Node's, SQLite's and PostgreSQL's errors that never hold a value. */
const HARMLESS_FIELDS = ["code", "syscall", "errstr", "table", "constraint", "routine"];

export function framesOf(stack: string): string[] {
  return stack.match(/(?<=^ {4}at ).*:\d+:\d+\)?$/gm) ?? [];
}

/** An error without its message, since a database or a parser may quote a secret or a hidden card there. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const fields = Object.entries(error).filter(([name]) => HARMLESS_FIELDS.includes(name));
  return {
    type: error.constructor.name,
    ...Object.fromEntries(fields),
    at: framesOf(error.stack?.replace(error.message, "") ?? ""),
    ...(error.cause instanceof Error && { cause: describeError(error.cause) }),
  };
}

/** One line of JSON for each event. */
export function createLog(level: LogLevel = "warn", destination: DestinationStream = process.stderr): Logger {
  return pino(
    { level, serializers: { err: describeError }, formatters: { level: (label) => ({ level: label }) } },
    destination,
  );
}
