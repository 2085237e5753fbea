// Runs a command with EID_TEST_POSTGRES_URL naming a throwaway Postgres server: tsx test/postgres-server.ts npm test
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { temporaryPostgres } from "./temporary-postgres";

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

async function runCommand(command: string, url: string) {
  const child = spawn(command, process.argv.slice(3), {
    stdio: "inherit",
    env: { ...process.env, EID_TEST_POSTGRES_URL: url },
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
  const [code, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
  return code ?? 128 + constants.signals[signal];
}

const command = process.argv[2] ?? refuse("Usage: tsx test/postgres-server.ts COMMAND...");
const server = await temporaryPostgres().catch((error) => refuse(error.message));
process.exitCode = await runCommand(command, server.url).finally(server.remove);
