import { readFileSync } from "node:fs";
import { FAILSAFE_SCHEMA, load } from "js-yaml";
import { z } from "zod";
import { ATTRIBUTE_NAMES } from "@/lib/attributes/names";
import { packagePath } from "@/lib/paths";
import type { DataFolder } from "../eval/sets";
import type { LabelledLine } from "./score";

const PRODUCT_CHARACTERS = 160;

const name = z.enum(ATTRIBUTE_NAMES);
const count = z.coerce.number().int();
const offersSchema = z.array(z.object({ text: z.string(), attributes: z.array(z.tuple([name, z.string()])) }));
const linesSchema = z.array(
  z.object({ file: z.string(), row: count, attributes: z.array(z.tuple([name, count, count])) }),
);

function readSet(file: string): unknown {
  return load(readFileSync(packagePath(`data/attribute-sets/${file}`), "utf8"), { schema: FAILSAFE_SCHEMA });
}

export function labelledOffers(): LabelledLine[] {
  return offersSchema.parse(readSet("offers.yaml")).map(({ text, attributes }) => ({
    text,
    labels: attributes.map(([name, value]) => ({
      name,
      start: text.indexOf(value),
      end: text.indexOf(value) + value.length,
    })),
  }));
}

export function labelledRealLines(folder: DataFolder): LabelledLine[] {
  const lines = linesSchema.parse(readSet("real-lines.yaml"));
  const rows = new Map([...new Set(lines.map(({ file }) => file))].map((file) => [file, folder.rows(`eval/${file}`)]));
  return lines.map(({ file, row, attributes }) => {
    const text = rows.get(file)?.[row - 1]?.text;
    if (text === undefined) throw new Error(`eval/${file} has no row ${row}.`);
    return {
      text: file === "products.csv" ? text.slice(0, PRODUCT_CHARACTERS) : text,
      labels: attributes.map(([name, start, end]) => ({ name, start, end })),
    };
  });
}
