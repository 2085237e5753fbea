import { boundedMemo } from "@/lib/text/bounded-memo";
import { fold } from "@/lib/text/tokens";

/** Runs of letters and runs of digits, so that `iso9001` and `ISO 9001` are alike. */
export const certificationParts: (name: string) => string[] = boundedMemo(10_000, (name) =>
  (fold(name).match(/\p{L}+|\p{N}+/gu) ?? []).filter((part) => !/^certifi(ed|cate|cation)$/.test(part)),
);

/** Whether the stated name has the parts asked for, in order: `ISO/IEC 27001:2022` is an `ISO 27001`. */
export function isCertification(asked: readonly string[], stated: string): boolean {
  let found = 0;
  for (const part of certificationParts(stated)) if (part === asked[found]) found++;
  return found === asked.length;
}
