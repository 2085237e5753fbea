import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { packagePath } from "@/lib/paths";
import { runSteps } from "@/scripts/build/run-steps";
import { LIBRARY_STEP } from "@/scripts/build/steps";
import { checkEngineExport, checkEngineTypes } from "@/test/engine-export";

const project = mkdtempSync(join(tmpdir(), "eid-library-"));

beforeAll(async () => {
  await runSteps([LIBRARY_STEP]);
  mkdirSync(join(project, "node_modules"));
  symlinkSync(packagePath("."), join(project, "node_modules/eid"));
});

afterAll(() => rmSync(project, { recursive: true }));

it("works in another project, under both its names", () => checkEngineExport(project));

it("loads neither Next nor a database", () => {
  const bundle = readFileSync(packagePath(LIBRARY_STEP.output), "utf8");
  const imported = [...bundle.matchAll(/(?:\bfrom |\bimport ?\(?)"([^"]+)"/g)].map(([, name]) => name);
  expect(imported).toContain("node:fs");
  expect(imported.filter((name) => /^(\.|next|react|pg|prisma|@prisma|@electric-sql)/.test(name))).toEqual([]);
});

it("has declarations that check without the project's settings", () => checkEngineTypes(project));
