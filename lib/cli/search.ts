import type { SearchAnswer, Step } from "@/lib/search/answer";
import { searchQuerySchema } from "@/lib/search/query";
import { openDirectory } from "@/lib/service/open-directory";
import { readSettings } from "@/lib/settings";
import { parseParameters } from "@/lib/text/parameters";
import { plain } from "./terminal-text";

export interface SearchOptions {
  industry?: string;
  product?: string;
  location?: string;
  sic?: string;
  limit?: string;
  offset?: string;
  json?: boolean;
}

function describeStep({ label, fields, count }: Step): string {
  const options = Object.entries(fields).map(([field, text]) => `--${field} "${text}"`);
  return `  ${label}: ${count} (${options.join(" ")})`;
}

function describe({ total, results, interpretation, relaxations }: SearchAnswer, offset: number): string[] {
  const { industry, product, location, notes } = interpretation;
  const others = [...(location?.alternatives ?? []), ...relaxations];
  return [
    ...[industry, product].flatMap((field) => (field?.corrected ? `Spelling read as "${field.corrected}".` : [])),
    ...notes,
    `${total.toLocaleString("en-US")} ${total === 1 ? "supplier" : "suppliers"}${location?.places.length ? ` in ${location.places.join(" or ")}` : ""}`,
    ...results.flatMap(({ name, placeName, score, reasons, isSample }, at) => [
      "",
      `${offset + at + 1}. ${name}${isSample ? " (fictional sample)" : ""}  ${score.toFixed(2)}`,
      ...[placeName, ...reasons].filter(Boolean).map((line) => `   ${line}`),
    ]),
    ...(others.length > 0 ? ["", "You could also try:", ...others.map(describeStep)] : []),
  ];
}

/** `eid search [WORDS...]`: the words are the product. */
export async function searchCommand(words: string[], { json, ...options }: SearchOptions): Promise<void> {
  const query = parseParameters(searchQuerySchema, {
    ...options,
    product: [options.product ?? "", ...words].join(" "),
  });
  const { database, service } = await openDirectory(readSettings());
  const answer = await service.search(query).finally(() => database.close());
  console.log(json ? JSON.stringify(answer, null, 2) : describe(answer, query.offset).map(plain).join("\n"));
}
