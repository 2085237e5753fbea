import { restore } from "@/lib/backup/restore";
import { readSettings } from "@/lib/settings";
import { describeContents, exitOnSignals } from "./backup";
import { startProgress } from "./progress";
import { plain } from "./terminal-text";

const LABELS = { saving: "Backing up what is there", restoring: "Restoring" };

/** `eid restore FILE [--replace]` */
export async function restoreCommand(path: string, { replace }: { replace?: boolean }): Promise<void> {
  const settings = readSettings();
  exitOnSignals();
  let label = "Checking the backup";
  let progress = startProgress(label);
  const { header, replaced, leftOut } = await restore(settings, path, {
    replace,
    onProgress(stage, done, total): void {
      if (label !== LABELS[stage]) {
        progress.stop();
        label = LABELS[stage];
        progress = startProgress(label);
      }
      progress.update(done, total);
    },
  }).finally(() => progress.stop());
  console.log(`Restored ${describeContents(header)}, as of ${header.madeAt.slice(0, 16).replace("T", " ")} UTC.`);
  if (replaced) console.log(`What was there before is in ${replaced}`);
  if (leftOut.length > 0) console.log(`Left out, because they are not EID's: ${plain(leftOut.join(", "))}`);
}
