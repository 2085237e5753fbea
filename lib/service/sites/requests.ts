import { z } from "zod";
import type { VisitOutcome } from "@/lib/db/generated/enums";
import { countParameter } from "@/lib/text/parameters";

export const siteListSchema = z.object({ addresses: z.string("must be text, with one address a line").default("") });
export const siteImportSchema = z.object({ id: countParameter(1, 2 ** 31 - 1) });

export const OUTCOME_LABELS: Record<VisitOutcome, string> = {
  drafted: "Draft",
  proposed: "Correction proposed",
  known: "Nothing new",
  refused: "Refused",
  failed: "Failed",
  waiting: "Not read",
};
