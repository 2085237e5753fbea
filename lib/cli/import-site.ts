import { readFile, stat } from "node:fs/promises";
import { openDatabase } from "@/lib/db/database";
import { EidError } from "@/lib/errors";
import { queueSiteImport, readAddressList, readSiteImport, type Visit } from "@/lib/ingest/site/site-imports";
import { cancelJob } from "@/lib/jobs/queue";
import { runToEnd } from "@/lib/jobs/run";
import { OUTCOME_LABELS } from "@/lib/service/sites/requests";
import { sitesJob } from "@/lib/service/sites/sites-job";
import { readSettings } from "@/lib/settings";
import { COMMAND_ACTOR } from "./import-job";
import { withProgress } from "./progress";
import { plain } from "./terminal-text";

const LONGEST_LIST_MB = 5;

async function readList(path: string): Promise<string> {
  const unreadable = (cause: NodeJS.ErrnoException): never => {
    throw new EidError("invalid_file", `Cannot read ${path} (${cause.code}). Check its name and permissions.`, {
      cause,
    });
  };
  if ((await stat(path).catch(unreadable)).size > LONGEST_LIST_MB * 1024 * 1024) {
    throw new EidError("file_too_large", `${path} is over ${LONGEST_LIST_MB} MB. Give a text file of addresses alone.`);
  }
  const bytes = await readFile(path).catch(unreadable);
  // Windows writes "Unicode text" as UTF-16, with a mark.
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
}

function describeVisit({ address, outcome, reason, company }: Visit): string {
  const lines = [address, `${OUTCOME_LABELS[outcome]}${company ? `: ${company.name}` : ""}`, reason];
  return lines.filter(Boolean).map(plain).join("\n  ");
}

/** `eid import-site ADDRESS... [--list FILE]` */
export async function importSiteCommand(given: string[], { list }: { list?: string }): Promise<void> {
  const addresses = readAddressList([...given, list ? await readList(list) : ""].join("\n"));
  const settings = readSettings();
  const database = await openDatabase(settings);
  const { prisma } = database;
  try {
    const id = await prisma.$transaction((tx) => queueSiteImport(tx, addresses, COMMAND_ACTOR));
    // Were this process merely to end, the next server would take that for a crash and go on.
    const interrupted = new Promise((resolve) => process.once("SIGINT", resolve)).then(() => cancelJob(prisma, id));
    await withProgress("Reading sites", (update) =>
      Promise.race([runToEnd({ database, settings }, id, sitesJob, update), interrupted]),
    );

    const { state, error, visits } = await readSiteImport(prisma, id);
    console.log(visits.map(describeVisit).join("\n"));
    const read = visits.filter(({ company }) => company).length;
    const tally = `${read.toLocaleString("en-US")} of ${visits.length.toLocaleString("en-US")} read.`;
    if (state !== "done") throw new EidError("conflict", `${error ?? "Cancelled."} ${tally}`);
    if (read === 0) throw new EidError("download_failed", "No site could be read. The reasons are above.");
    console.log(`\n${tally} Nothing is published until it is accepted at /admin/review.`);
  } finally {
    await database.close();
  }
}
