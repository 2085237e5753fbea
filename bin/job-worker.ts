// One background job's process. Only lib/server/job-runner.ts starts it, and keeps its lease.
import { constants, getPriority, setPriority } from "node:os";
import { explainDatabaseError, openDatabase } from "@/lib/db/database";
import { runLeased } from "@/lib/jobs/run";
import { startLogging } from "@/lib/log";
import { handleJob } from "@/lib/service/jobs";
import { readSettings } from "@/lib/settings";

process.stdin.on("close", () => process.exit(1)).resume();
// A terminal sends these to the server too, which then ends this process and gives its job back.
for (const signal of ["SIGINT", "SIGHUP"]) process.on(signal, () => {});
// Only root may raise a priority, so one that is lower already stays.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

const [id, attempt] = process.argv.slice(2).map(Number);
const settings = readSettings();
startLogging(settings.logLevel);
process.on("uncaughtException", (error) => {
  console.error(`Job ${id} was interrupted.`, explainDatabaseError(error)?.message ?? error);
  process.exit(1);
});
const database = await openDatabase(settings);
const lease = await database.prisma.job.findFirst({ where: { id, attempt, state: "running" } });
if (lease) await runLeased({ database, settings }, lease, (job) => handleJob(lease.kind, job));
await database.close();
process.exit(0);
