import { once } from "node:events";
import { serve } from "@/lib/server/serve";
import { readSettings } from "@/lib/settings";

/** `eid start`: serves until it is interrupted. */
export async function startCommand({ dev = false }: { dev?: boolean }): Promise<void> {
  const settings = readSettings();
  const server = await serve(settings, dev);
  // The listeners stay, because npm passes on a Ctrl-C that the terminal has sent here already.
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  for (const signal of signals) process.on(signal, () => {});
  const { companies, samples } = server.directory.service.status();
  console.log(`EID is ready at ${server.url}`);
  console.log(`  ${companies.toLocaleString("en-US")} ${samples ? "fictional sample listings" : "listings"}`);
  console.log(`  Data: ${settings.databaseUrl ? "the Postgres server of DATABASE_URL" : settings.dataDir}`);
  if (samples || companies === 0) console.log("  Add your own with: npm run --silent eid -- import companies.csv");
  await Promise.race(signals.map((signal) => once(process, signal)));
  await server.stop();
  // Next leaves timers running.
  process.exit();
}
