import { format } from "node:util";
import pino from "pino";

export const log = pino(
  {
    base: { pid: process.pid },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
  },
  // Standard output is for the operator, and may hold the first admin's link.
  process.stderr,
);

/** Hides the password in an address, and any run of characters long enough to be a token, a key or a hash. */
export function withoutSecrets(text: string): string {
  return text.replace(/(?<=:\/\/[^\s:/@]{0,100}:)[^\s/]{1,200}(?=@)|\w{32,}/g, "[hidden]");
}

/** A stack and its causes. An error's other properties are left out, since a driver's hold whole rows. */
function describe(value: unknown): unknown {
  if (!(value instanceof Error)) return value;
  return value.cause instanceof Error ? `${value.stack}\nCaused by ${describe(value.cause)}` : value.stack;
}

/** From now on the console's errors and warnings are lines of the log, whether they are EID's or a library's. */
export function startLogging(level: pino.LevelWithSilent): void {
  log.level = level;
  // A log on a full disk loses lines. Unheard, this event would end the process.
  process.stderr.on("error", () => {});
  for (const method of ["error", "warn"] as const) {
    console[method] = (...values: unknown[]): void => log[method](withoutSecrets(format(...values.map(describe))));
  }
}
