import { setImmediate } from "node:timers/promises";
import { openDatabase } from "@/lib/db/database";
import type { Company } from "@/lib/directory/profile";
import { companiesById } from "@/lib/directory/read-companies";
import { LiveIndex } from "@/lib/search/live-index";
import { searchQuerySchema } from "@/lib/search/query";
import { search } from "@/lib/search/search";
import { warmUp } from "@/lib/search/warm-up";
import { loadEngine } from "@/lib/service/load-engine";
import type { StoreSettings } from "@/lib/settings";
import { timed } from "../figures";
import { eidParameters, type Question } from "./questions";

/**
 * Opens the store's index in this process, warmed as a server's is. `work` gets a function that searches it and gives
 * the time: all of it, reasons included, but the wait for the page's rows from Postgres.
 */
export async function withEngine<Result>(
  store: StoreSettings,
  work: (timeSearch: (question: Question) => Promise<number>) => Promise<Result>,
): Promise<Result> {
  const { prisma, close } = await openDatabase(store);
  try {
    const { index } = await LiveIndex.open(prisma, loadEngine, store.dataDir);
    for await (const _ of warmUp(index));
    return await work(async (question) => {
      let waited = 0;
      async function read(ids: number[]): Promise<Company[]> {
        // The search counts its facets one turn after it asks. They must not hide in the wait.
        await setImmediate();
        await setImmediate();
        const start = performance.now();
        return companiesById(prisma, ids).finally(() => {
          waited = performance.now() - start;
        });
      }
      return (await timed(() => search(index, searchQuerySchema.parse(eidParameters(question)), read))) - waited;
    });
  } finally {
    await close();
  }
}
