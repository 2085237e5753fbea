import type { Catalog } from "@/lib/catalog/catalog";

/** A code typed in place of words: the SIC nodes that it stands for, each with a weight that is 1 for the likeliest. */
export type TypedCode = Map<string, number>;

/** A number may be a range (`31-33`), hold a thousands comma, or carry further digits (`3593-01`). */
const CODE = String.raw`(?:(sic|naics)[\s:#-]*(?:codes?[\s:#]*)?)?(\d{2,6}-\d{2,4}|\d,\d{3}|\d{2,8}|(?<=sic\s{1,3})[a-j])(?![\da-z])`;
const CODE_LIST = new RegExp(`^(?:${CODE}(?:[\\s,;/.]|and|or)*)+$`, "i");

function readNaics(catalog: Catalog, digits: string, isLabelled: boolean): TypedCode | undefined {
  const reading = catalog.naics.read(digits);
  // Unlabelled, only a whole code counts: five digits are as often a part number.
  if (!reading || (reading.code !== digits && (!isLabelled || reading.code.length < 4))) return undefined;
  const most = Math.max(...reading.shares.values());
  const [first = "", last = first] = reading.code.split("-");
  // Within a sector, an industry counts in full if its largest part is there.
  const weigh = (code: string, share: number): number => {
    if (reading.title !== undefined) return share / most;
    const main = catalog.sic.industry(code)?.naics[0]?.slice(0, first.length) ?? "";
    return main >= first && main <= last ? 1 : Math.min(0.5, Math.sqrt(share / most));
  };
  return new Map([...reading.shares].map(([code, share]) => [code, weigh(code, share)]));
}

function readSic({ sic }: Catalog, typed: string): TypedCode | undefined {
  const [first = "", last = ""] = typed.split("-");
  if (first.length === last.length && last > first) {
    const inRange = sic.nodes.filter(({ code }) => code.length === first.length && code >= first && code <= last);
    return inRange.length > 0 ? new Map(inRange.map(({ code }) => [code, 1])) : undefined;
  }
  const digits = first.length === 8 ? first.slice(0, 4) : first;
  const node = sic.nearest(digits);
  const bare = (code: string): string => code.toUpperCase().replace(/^0+|0+$/g, "");
  return node && digits.length <= 4 && bare(digits) === bare(node.code) ? new Map([[node.code, 1]]) : undefined;
}

const NAICS_SECTOR_RANGES = new Set(["31-33", "44-45", "48-49"]);

/**
 * The codes of a text that holds nothing else: `3593`, `SIC 35, 36`, `NAICS 333995`, `31-33`. A labelled code that does
 * not exist stands for no node; an unlabelled one is no code.
 */
export function readTypedCodes(catalog: Catalog, text: string): TypedCode[] {
  if (text.length > 200 || !CODE_LIST.test(text.trim())) return [];
  let system: string | undefined;
  return [...text.matchAll(new RegExp(CODE, "gi"))].flatMap(([, label, typed = ""]) => {
    system = label?.toLowerCase() ?? system;
    const digits = typed.replace(",", "");
    const isNaics = system ? system === "naics" : /^\d{5,6}$/.test(digits) || NAICS_SECTOR_RANGES.has(digits);
    const code = isNaics ? readNaics(catalog, digits, system !== undefined) : readSic(catalog, digits);
    return code ?? (system ? new Map() : []);
  });
}
