import type { SicTree } from "@/lib/catalog/sic-tree";
import { BusinessType } from "@/lib/db/generated/enums";
import { foldPhrase } from "@/lib/text/tokens";

/** Separates items that hold no comma of their own. */
export const SHORT_ITEMS = /[;,\n]/;

/** The distinct items of a cell. Commas do not separate by default: `pallets, timber` is one product. */
export function splitList(text: string, separator = /[;\n]/): string[] {
  const items = text.split(separator).map((item) => item.trim().replace(/^[-*•] +/, ""));
  return [...new Set(items)].filter((item) => /[\p{L}\p{N}]/u.test(item));
}

/** `3593`, `31-33`, or `3593.0` from a program that took it for a number. */
const CODE = /\d{2,8}(?:-\d{2,8})*(?:\.0+)?/g;
const LEADING_CODES = new RegExp(`^(?:${CODE.source}(?![\\d.]?\\d|[a-z])[ &/]*)+`, "i");

export interface Codes {
  codes: string[];
  unreadable: string[];
}

/** The codes of a cell, each of which may be followed by its title. */
export function readCodes(text: string): Codes {
  if (/^\d{2,8}(?:; ?\d{2,8})*$/.test(text)) return { codes: [...new Set(text.split(/; ?/))], unreadable: [] };
  const codes: string[] = [];
  const unreadable: string[] = [];
  for (const item of splitList(text, /[;|\n]|, ?(?=\d|SIC|NAICS)/i)) {
    const bare = item.replace(/\b(SIC|NAICS)( codes?)?[ :#]*/gi, "");
    const found = (LEADING_CODES.exec(bare) ?? /\(\d{2,8}\)$/.exec(bare))?.[0].match(CODE) ?? bare.match(/^[A-J]$/);
    if (!found) unreadable.push(item);
    for (const code of found ?? []) {
      // A hyphen joins a range of sectors (31-33) or a vendor's suffix (3593-01), but separates whole codes.
      codes.push(
        ...code
          .replace(/\.0+$/, "")
          .replace(/^(\d{4})-(\d\d)$/, "$1$2")
          .split(/(?<=\d{3})-/),
      );
    }
  }
  return { codes: [...new Set(codes)], unreadable };
}

/** Restores the zero that a spreadsheet drops from `0111`. `131` may be a group or `0131`: it stays, with a doubt. */
export function restoreSicZero(code: string, sic: SicTree): { code: string; doubt?: string } {
  const padded = code.length === 3 ? sic.node(`0${code}`) : undefined;
  if (!padded) return { code };
  if (!sic.node(code)) return { code: padded.code };
  return {
    code,
    doubt: `SIC ${code} was read as the group ${sic.title(code)}. For ${padded.title}, write ${padded.code}.`,
  };
}

const BUSINESS_TYPE_WORDS: Record<BusinessType, RegExp> = {
  manufacturer: /\b(manufactur|mfg|mfr|maker|fabricator)/,
  distributor: /\b(distribut|wholesale)/,
  retailer: /\bretail/,
  contractor: /\bcontract(or|ing)/,
  service: /\bservice/,
  producer: /\b(producer|grower|farm)/,
  importer: /\bimport/,
  exporter: /\bexport/,
};

export function readBusinessTypes(text: string): BusinessType[] | undefined {
  const folded = foldPhrase(text);
  const types = Object.values(BusinessType).filter((type) => BUSINESS_TYPE_WORDS[type].test(folded));
  return types.length > 0 ? types : undefined;
}
