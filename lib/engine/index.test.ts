import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { packagePath } from "@/lib/paths";
import { runSteps } from "@/scripts/build/run-steps";
import { LIBRARY_STEP } from "@/scripts/build/steps";

const project = mkdtempSync(join(tmpdir(), "eid-library-"));

beforeAll(async () => {
  await runSteps([LIBRARY_STEP]);
  mkdirSync(join(project, "node_modules"));
  symlinkSync(packagePath("."), join(project, "node_modules/eid"));
});

afterAll(() => rmSync(project, { recursive: true }));

it("works in another project, under both its names", () => {
  const script = `import { WordSimilarity } from "eid"; import { Engine } from "eid/engine";
    const { suggestions } = new Engine().classify({ text: "wooden pallets", limit: 1 });
    console.log(suggestions[0].code, new WordSimilarity().score("sofa", "couch") > 0.8);`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: project });
  expect(`${printed}`).toBe("2448 true\n");
});

it("loads neither Next nor a database", () => {
  const bundle = readFileSync(packagePath(LIBRARY_STEP.output), "utf8");
  const imported = [...bundle.matchAll(/(?:\bfrom |\bimport ?\(?)"([^"]+)"/g)].map(([, name]) => name);
  expect(imported).toContain("node:fs");
  expect(imported.filter((name) => /^(\.|next|react|pg|prisma|@prisma|@electric-sql)/.test(name))).toEqual([]);
});

it("has declarations that check without the project's settings", () => {
  writeFileSync(
    join(project, "use.mts"),
    `import { WordSimilarity } from "eid";
    export const score: number = new WordSimilarity().score("a", "b", "dice");
    // @ts-expect-error There is no such measure.
    new WordSimilarity().score("a", "b", "cosine");`,
  );
  const tsc = [packagePath("node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--module", "nodenext"];
  const { stdout, status } = spawnSync(process.execPath, [...tsc, "use.mts"], { cwd: project, encoding: "utf8" });
  expect([stdout, status]).toEqual(["", 0]);
});
