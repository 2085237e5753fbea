type Environment = Record<string, string | undefined>;

/** What to type for one of EID's commands, in the way that this one was started: in a checkout, by npx, or directly. */
export function commandLine(words: string, { npm_package_name, npm_command }: Environment = process.env): string {
  if (npm_package_name === "eid") return words === "start" ? "npm start" : `npm run --silent eid -- ${words}`;
  return npm_command ? `npx eid ${words}` : `eid ${words}`;
}
