import type { PrismaClient } from "@/lib/db/generated/client";
import { EidError } from "@/lib/errors";
import { pick, SHOWN_FIELDS, withWholeRange } from "./content";
import { type EditableCompany, readEditable, writeEdit } from "./edit";
import { changesOf, contentAt } from "./history";
import { withWriteLock } from "./lock";
import { storedCompany } from "./read-companies";
import type { Writer } from "./save";
import { restore, withStatus } from "./status";

/** Puts back the values that one change replaced, as a new change and a correction. Other fields stay as they are. */
export function revertChange(
  prisma: PrismaClient,
  id: number,
  revision: number,
  writer: Writer,
): Promise<EditableCompany> {
  return withWriteLock(prisma, async (tx) => {
    const stored = await storedCompany(tx, id);
    const changes = await changesOf(tx, [id]);
    const change = changes.find((each) => each.revision === revision);
    if (!change)
      throw new EidError("not_found", `${stored.name} has no change ${revision}. Choose one from its history.`);
    if (change.kind === "created" || change.kind === "restored") {
      throw new EidError(
        "invalid_request",
        `That change ${change.kind} ${stored.name}. To take it back, delete the company.`,
      );
    }
    if (change.kind === "deleted" || contentAt(stored, changes, revision).status === "merged") {
      await restore(tx, [stored], writer.actor);
    } else {
      const earlier = contentAt(stored, changes, revision - 1);
      const fields = withWholeRange(SHOWN_FIELDS.filter((field) => field in change.before));
      const content = { ...stored, ...pick(earlier, fields) };
      // A listing that goes back to being a draft is one that no import may publish.
      const { correctedFields } = content.status === "draft" ? withStatus(stored, "draft") : stored;
      await writeEdit(tx, stored, { ...content, correctedFields }, writer, "reverted");
    }
    return readEditable(tx, id);
  });
}
