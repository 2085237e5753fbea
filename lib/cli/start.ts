import { startLogging } from "@/lib/log";
import { commandLine } from "@/lib/server/invocation";
import { serve } from "@/lib/server/serve";
import { readSettings } from "@/lib/settings";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
/** Longer than the requests in hand are given. Only a database that has stopped answering uses it up. */
const STOP_MS = 15_000;

/** `eid start`: serves until it is interrupted. */
export async function startCommand({ dev = false }: { dev?: boolean }): Promise<void> {
  const settings = readSettings();
  // Until this returns, a signal ends the process at once, where a listener would wait for the index to be built.
  // That is safe: the system frees the port and the locks, and the embedded database stops with its last client.
  const server = await serve(settings, dev);
  // Only now, so that a start which fails says why in a plain sentence.
  startLogging(settings.logLevel);
  // The listeners stay, because npm passes on a Ctrl-C that the terminal has sent here already.
  const interrupted = new Promise((resolve) => {
    for (const signal of SIGNALS) process.on(signal, resolve);
  });
  const { companies, samples } = server.service.status();
  const setupPath = await server.service.accounts.firstAdminLink();
  console.log(`EID is ready at ${server.url}`);
  console.log(`  ${companies.toLocaleString("en-US")} ${samples ? "fictional sample listings" : "listings"}`);
  console.log(`  Data: ${settings.databaseUrl ? "the Postgres server of DATABASE_URL" : settings.dataDir}`);
  if (samples || companies === 0) console.log(`  Add your own with: ${commandLine("import companies.csv")}`);
  if (setupPath) {
    console.log("  Create the first admin with this link. It works once, within a day:");
    console.log(`    ${settings.publicUrl ?? server.url}${setupPath}`);
  }
  await interrupted;
  setTimeout(() => {
    console.error("Stopped without waiting longer for the database, which does not answer.");
    process.exit(1);
  }, STOP_MS);
  await server.stop();
  // Next leaves timers running.
  process.exit();
}
