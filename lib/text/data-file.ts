import { readFileSync } from "node:fs";
import type { z } from "zod";
import { packagePath } from "@/lib/paths";

/** Reads a YAML file under `data/`, from the JSON that the build makes of it. Every scalar is a string. */
export function readDataFile<Shape>(name: string, schema: z.ZodType<Shape>): Shape {
  const parsed = schema.safeParse(JSON.parse(readFileSync(packagePath(`build/data/${name}.json`), "utf8")));
  if (!parsed.success) throw new Error(`data/${name} is malformed: ${parsed.error.message}`);
  return parsed.data;
}
