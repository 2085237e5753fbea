import {
  queueSiteImport,
  readAddressList,
  readSiteImport,
  recentSiteImports,
  type SiteImport,
  type SiteImportSummary,
} from "@/lib/ingest/site/site-imports";
import { cancelJob } from "@/lib/jobs/queue";
import type { ServiceContext } from "../context";

export interface SitesService {
  /** Takes one address a line, and gives the import's id. */
  start(list: string, actor: string): Promise<number>;
  recent(): Promise<SiteImportSummary[]>;
  read(id: number): Promise<SiteImport>;
  /** The drafts made so far stay. */
  cancel(id: number): Promise<SiteImport>;
}

export function sitesService({ database: { prisma } }: ServiceContext): SitesService {
  return {
    async start(list, actor): Promise<number> {
      const addresses = readAddressList(list);
      return prisma.$transaction((tx) => queueSiteImport(tx, addresses, actor));
    },
    recent: () => recentSiteImports(prisma),
    read: (id) => readSiteImport(prisma, id),
    async cancel(id): Promise<SiteImport> {
      // Refuses the id of any other kind of job.
      await readSiteImport(prisma, id);
      await cancelJob(prisma, id);
      return readSiteImport(prisma, id);
    },
  };
}
