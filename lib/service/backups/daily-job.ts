import { backUpIfDue } from "@/lib/backup/daily";
import { readJob } from "@/lib/jobs/queue";
import type { RunningJob } from "@/lib/jobs/run";

/** A Postgres server is left to its operator's own backups. */
export async function dailyBackup({ database, settings, id }: RunningJob): Promise<string | undefined> {
  if (database.kind === "server") return undefined;
  const lastMark = (await readJob(database.prisma, id))?.result;
  return backUpIfDue(settings.dataDir, typeof lastMark === "string" ? lastMark : undefined);
}
