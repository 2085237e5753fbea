import { EidError } from "@/lib/errors";
import { cancelJob, type JobView, readJob } from "@/lib/jobs/queue";
import { type JobContext, runToEnd } from "@/lib/jobs/run";
import { handleJob } from "@/lib/service/jobs";
import { withProgress } from "./progress";

/** What history records of a command. */
export const COMMAND_ACTOR = "command line";

/**
 * Sees an import's job to its end, here or in a running server. Ctrl-C cancels it: were this process merely to end,
 * the next server would take that for a crash and go on.
 */
export async function finishJob(context: JobContext, id: number, label: string, cure: string): Promise<JobView> {
  const { prisma } = context.database;
  const kind = (await readJob(prisma, id))?.kind ?? "";
  const cancel = (): void => void cancelJob(prisma, id).catch(console.error);
  process.once("SIGINT", cancel);
  const job = await withProgress(label, (update) =>
    runToEnd(context, id, (run) => handleJob(kind, run), update),
  ).finally(() => process.off("SIGINT", cancel));
  if (job.state === "done") return job;
  const progress = `${job.done.toLocaleString("en-US")} of ${job.total.toLocaleString("en-US")}`;
  throw new EidError("conflict", `${job.error ?? `Cancelled${job.total > 0 ? ` after ${progress}` : ""}.`} ${cure}`);
}
