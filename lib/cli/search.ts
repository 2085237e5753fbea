import type { SearchAnswer, SearchResult, Step } from "@/lib/search/answer";
import { type SearchFields, type SearchQuery, searchQuerySchema } from "@/lib/search/query";
import { openDirectory } from "@/lib/service/open-directory";
import { readSettings } from "@/lib/settings";
import { parseParameters } from "@/lib/text/parameters";
import { plain } from "./terminal-text";

export type SearchOptions = Partial<Record<Exclude<keyof SearchQuery, "q">, string>> & { json?: boolean };

/** The whole search as options, since a sentence's fields are not on the command line to be replaced. */
function describeStep({ label, fields, count }: Step, present: SearchFields): string {
  const options = Object.entries({ ...present, ...fields }).flatMap(([field, text]) =>
    text ? `--${field} '${text.replaceAll("'", "'\\''")}'` : [],
  );
  return `  ${label}: ${count} (${["eid search", ...options].join(" ")})`;
}

function describeResult(result: SearchResult, position: number): string[] {
  const { name, placeName, distanceKm, score, reasons, requirements, isSample } = result;
  const where = distanceKm === null ? placeName : `${placeName} (${Math.round(distanceKm)} km away)`;
  const checks = requirements.map(({ asked, verdict, offered }) =>
    verdict === "met" ? `Met: ${asked} (“${offered}”)` : `Unknown: ${asked}`,
  );
  return [
    "",
    `${position}. ${name}${isSample ? " (fictional sample)" : ""}  ${score.toFixed(2)}`,
    ...[where, ...reasons, ...checks].filter(Boolean).map((line) => `   ${line}`),
  ];
}

function describe({ total, results, interpretation, relaxations }: SearchAnswer, offset: number): string[] {
  const { fields, chips, industry, product, location, notes, emptiedBy } = interpretation;
  const others = [...(location?.alternatives ?? []), ...relaxations];
  const found = `${fields.find === "purchasers" ? "purchaser" : "supplier"}${total === 1 ? "" : "s"}`;
  return [
    ...chips.map(({ title, label }) => `${title}: ${label}`),
    ...[industry, product].flatMap((field) => (field?.corrected ? `Spelling read as "${field.corrected}".` : [])),
    ...notes,
    `${total.toLocaleString("en-US")} ${found}`,
    ...(emptiedBy ? [emptiedBy] : []),
    ...results.flatMap((result, at) => describeResult(result, offset + at + 1)),
    ...(others.length > 0 ? ["", "You could also try:", ...others.map((step) => describeStep(step, fields))] : []),
  ];
}

/** `eid search [WORDS...]`: the words are one sentence. */
export async function searchCommand(words: string[], { json, ...options }: SearchOptions): Promise<void> {
  const query = parseParameters(searchQuerySchema, { ...options, q: words.join(" ") });
  const settings = readSettings();
  const { database, live, service } = await openDirectory(settings);
  const answer = await service.search(query).finally(() => database.close());
  console.log(json ? JSON.stringify(answer, null, 2) : describe(answer, query.offset).map(plain).join("\n"));
  // It only makes the next command quicker, so a folder that cannot take it is no failure.
  await live.save(settings.dataDir).catch(() => {});
}
