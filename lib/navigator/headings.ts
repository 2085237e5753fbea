import type { Heading } from "@/lib/catalog/heading";
import { splitIndustryType } from "@/lib/catalog/heading-text";
import type { Engine } from "@/lib/matching/engine";

type Worded = Omit<Heading, "code">;

const byEngine = new WeakMap<Engine, Map<string, Map<string, Worded>>>();

function gather(engine: Engine): Map<string, Map<string, Worded>> {
  const byCode = new Map(engine.parts.catalog.sic.industries.map(({ code }) => [code, new Map<string, Worded>()]));
  for (const { code, source, text: whole } of engine.headingsFrom(undefined)) {
    const [{ text }, own] = [splitIndustryType(whole), byCode.get(code)];
    if (source !== "sic-title" && !own?.has(text.toLowerCase())) own?.set(text.toLowerCase(), { text, source });
  }
  return byCode;
}

/** An industry's distinct headings from every source, the most central first. A node above the industries has none. */
export function headingsOf(engine: Engine, code: string): Worded[] {
  const byCode = byEngine.getOrInsertComputed(engine, () => gather(engine));
  return [...(byCode.get(code)?.values() ?? [])];
}
