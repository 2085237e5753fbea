import { readFileSync } from "node:fs";
import { FAILSAFE_SCHEMA, load } from "js-yaml";
import type { z } from "zod";
import { packagePath } from "@/lib/paths";

/** Reads a YAML file under `data/`. Every scalar is a string, so codes keep their leading zeros. */
export function readDataFile<Shape>(name: string, schema: z.ZodType<Shape>): Shape {
  const filename = packagePath(`data/${name}`);
  const parsed = schema.safeParse(load(readFileSync(filename, "utf8"), { schema: FAILSAFE_SCHEMA, filename }));
  if (!parsed.success) throw new Error(`${filename} is malformed: ${parsed.error.message}`);
  return parsed.data;
}
