import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { parse } from "csv-parse/sync";
import { z } from "zod";
import { words } from "@/lib/text/tokens";
import type { JudgedQuery } from "./metrics";

/** A text, and the test of a SIC answer to it. */
export interface LabelledText {
  text: string;
  label: string;
  isRight(code: string): boolean;
}

const tradeQuerySchema = z.object({
  query: z.string(),
  codes: z.array(z.string()),
  relevant: z.array(z.object({ code: z.string(), heading: z.string() })),
});

/** The evaluation data, from a folder laid out as `docs/evaluation.md` describes. */
export class DataFolder {
  readonly path: string;
  private readonly sicOf = new Map<string, Set<string>>();

  constructor(path: string) {
    this.path = path;
    for (const { sic = "", naics2012, naics2017, naics2022 } of this.rows("reference/checks/sic_naics.csv")) {
      for (const naics of [naics2012, naics2017, naics2022]) {
        if (naics) this.sicOf.getOrInsert(naics, new Set<string>()).add(sic);
      }
    }
  }

  rows(file: string): Record<string, string>[] {
    return parse(readFileSync(join(this.path, file)), { columns: true, bom: true });
  }

  tradeQueries(): JudgedQuery[] {
    return z
      .array(tradeQuerySchema)
      .parse(JSON.parse(readFileSync(join(this.path, "eval/trade-queries.json"), "utf8")));
  }

  /** Right is any SIC industry that the check table pairs with one of the codes. None when it pairs none. */
  byNaics(text: string, codes: readonly string[]): LabelledText[] {
    const right = new Set(codes.flatMap((code) => [...(this.sicOf.get(code) ?? [])]));
    return right.size > 0 ? [{ text, label: codes.join(";"), isRight: (code) => right.has(code) }] : [];
  }

  labelled(file: string): LabelledText[] {
    return this.rows(`eval/${file}`).flatMap(({ text = "", code_system: system, code = "" }) =>
      system === "NAICS" ? this.byNaics(text, [code]) : [bySic(text, [code])],
    );
  }
}

/** Right is any industry that starts with a label, less its trailing zeros. */
export function bySic(text: string, codes: readonly string[]): LabelledText {
  const prefixes = codes.map((code) => code.replace(/(?<=\d\d)0+$/, ""));
  return { text, label: codes.join(";"), isRight: (code) => prefixes.some((prefix) => code.startsWith(prefix)) };
}

/** A number for choosing a text's fold. Texts that open alike, such as one product in several sizes, share it. */
export function foldKey(text: string): number {
  return crc32(words(text).slice(0, 3).join(" "));
}
