import type { Industry } from "./sic-tree";

/** A NAICS industry's title, and the SIC industries that hold the bulk of it, likeliest first. */
export type NaicsEntry = readonly [title: string, ...main: string[]];

export type NaicsEditions = Record<"current" | "retired" | "canada", Record<string, NaicsEntry>>;

export interface NaicsReading {
  /** The code itself, or its longest known prefix. */
  code: string;
  /** Known for six-digit codes. */
  title?: string;
  /** SIC industry to its estimated share of the NAICS code's companies. The shares sum to 1. */
  shares: Map<string, number>;
}

/** Relative weights: each further main counterpart is less likely than the last, and the rest are minor. */
const NEXT_MAIN = 0.55;
const MOSTLY_INSIDE = 0.08;
const PARTLY_INSIDE = 0.015;

function normalised(weights: Map<string, number>): Map<string, number> {
  const total = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
  return new Map([...weights].map(([code, weight]) => [code, weight / total]));
}

/** NAICS codes of every edition, US and Canadian, with the SIC industries that they answer to. */
export class NaicsTable {
  readonly editions: NaicsEditions;
  private readonly industriesOf = new Map<string, Industry[]>();

  constructor(editions: NaicsEditions, industries: readonly Industry[]) {
    this.editions = editions;
    for (const industry of industries) {
      for (const code of industry.naics) this.industriesOf.getOrInsert(code, []).push(industry);
    }
  }

  /** A NAICS 2022 industry's title. */
  title(code: string): string | undefined {
    return this.editions.current[code]?.[0];
  }

  /** Reads a code of two to six digits or a sector range (`31-33`). A Canadian company's code is NAICS Canada first. */
  read(code: string, country?: string | null): NaicsReading | undefined {
    const { current, retired, canada } = this.editions;
    const editions = country === "CA" ? [canada, current, retired] : [current, retired, canada];
    const range = /^(\d\d)-(\d\d)$/.exec(code);
    if (range) {
      const [, first = "", last = ""] = range;
      return this.pooled(code, [current], (known) => known.slice(0, 2) >= first && known.slice(0, 2) <= last);
    }
    if (!/^\d{2,8}$/.test(code)) return undefined;
    const entry = editions.map((edition) => edition[code]).find(Boolean);
    if (entry) return { code, title: entry[0], shares: this.sharesOf(code, entry) };
    for (let length = Math.min(code.length, 6); length >= 2; length--) {
      const prefix = code.slice(0, length);
      const reading = this.pooled(prefix, editions, (known) => known.startsWith(prefix));
      if (reading) return reading;
    }
    return undefined;
  }

  private sharesOf(code: string, entry: NaicsEntry): Map<string, number> {
    const weights = new Map(entry.slice(1).map((sic, rank) => [sic, NEXT_MAIN ** rank]));
    for (const industry of entry === this.editions.current[code] ? (this.industriesOf.get(code) ?? []) : []) {
      if (weights.has(industry.code)) continue;
      weights.set(industry.code, industry.naics[0] === code ? MOSTLY_INSIDE : PARTLY_INSIDE);
    }
    return normalised(weights);
  }

  private pooled(
    code: string,
    editions: Record<string, NaicsEntry>[],
    includes: (known: string) => boolean,
  ): NaicsReading | undefined {
    const weights = new Map<string, number>();
    for (const [known, entry] of editions.flatMap((edition) => Object.entries(edition))) {
      if (!includes(known)) continue;
      for (const [sic, share] of this.sharesOf(known, entry)) weights.set(sic, (weights.get(sic) ?? 0) + share);
    }
    return weights.size > 0 ? { code, shares: normalised(weights) } : undefined;
  }
}
