import type { Database } from "@/lib/db/database";
import type { KeptBackup, Occasion } from "@/lib/db/dump/kept-backups";
import type { ServiceContext } from "../context";
import { DAILY_BACKUP } from "./jobs";

export interface BackupsOverview {
  database: Database["kind"];
  folder: string;
  retention: Record<Occasion, number>;
  /** The newest first. */
  backups: KeptBackup[];
  /** Why the latest try at a daily backup failed, and when (ISO 8601). */
  failure?: { at: string; reason: string };
}

export interface BackupsService {
  overview(): Promise<BackupsOverview>;
}

export function backupsService({ database, settings }: ServiceContext): BackupsService {
  return {
    async overview(): Promise<BackupsOverview> {
      const { backupsFolder, listKeptBackups, RETENTION } = await import("@/lib/db/dump/kept-backups");
      const job = await database.prisma.job.findUnique({ where: { key: DAILY_BACKUP } });
      return {
        database: database.kind,
        folder: backupsFolder(settings.dataDir),
        retention: RETENTION,
        backups: await listKeptBackups(settings.dataDir),
        failure: job?.error && job.finishedAt ? { at: job.finishedAt.toISOString(), reason: job.error } : undefined,
      };
    },
  };
}
