import type { Catalog } from "@/lib/catalog/catalog";

/** A code typed in place of words. */
export interface TypedCode {
  /** `SIC 35` or `NAICS 333995`. */
  label: string;
  /** The SIC nodes that it stands for, each with a weight that is 1 for the likeliest. */
  nodes: Map<string, number>;
}

const CODE = String.raw`(?:(sic|naics)[\s:#-]*(?:codes?[\s:#]*)?)?(\d\d-\d\d|\d{2,6})(?!\d)`;
const CODE_LIST = new RegExp(`^(?:${CODE}(?:[\\s,;/]|and|or)*)+$`, "i");

function readCode(catalog: Catalog, system: string | undefined, digits: string): TypedCode | undefined {
  if (system === "naics" || (!system && digits.length > 4)) {
    const reading = catalog.naics.read(digits);
    // Unlabelled, only a whole code counts: five digits are as often a part number.
    if (!reading || (!system && reading.code !== digits)) return undefined;
    const most = Math.max(...reading.shares.values());
    const [first = "", last = first] = reading.code.split("-");
    // Within a sector, an industry counts in full if its largest part is there.
    const weigh = (code: string, share: number): number => {
      if (reading.title !== undefined) return share / most;
      const main = catalog.sic.industry(code)?.naics[0]?.slice(0, first.length) ?? "";
      return main >= first && main <= last ? 1 : Math.min(0.5, Math.sqrt(share / most));
    };
    const nodes = [...reading.shares].map(([code, share]): [string, number] => [code, weigh(code, share)]);
    return { label: `NAICS ${reading.code}`, nodes: new Map(nodes) };
  }
  const node = catalog.sic.nearest(digits);
  const isPadded = Number(digits.replace(/0+$/, "")) === Number(node?.code.replace(/0+$/, ""));
  return node && (system || isPadded) ? { label: `SIC ${node.code}`, nodes: new Map([[node.code, 1]]) } : undefined;
}

/** The codes of a text that holds nothing else: `3593`, `SIC 35, 36`, `NAICS 333995`, `31-33`. */
export function readTypedCodes(catalog: Catalog, text: string): TypedCode[] {
  if (text.length > 200 || !CODE_LIST.test(text.trim())) return [];
  let system: string | undefined;
  return [...text.matchAll(new RegExp(CODE, "gi"))].flatMap(([, label, digits = ""]) => {
    system = label?.toLowerCase() ?? system;
    return readCode(catalog, system, digits) ?? [];
  });
}
