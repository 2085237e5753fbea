import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "@/lib/paths";

// Each takes the folder of a project that has `eid` among its packages.

export function checkEngineExport(project: string) {
  const script = `import { WordSimilarity } from "eid"; import { Engine } from "eid/engine";
    const { suggestions } = new Engine().classify({ text: "wooden pallets", limit: 1 });
    console.log(suggestions[0].code, new WordSimilarity().score("sofa", "couch") > 0.8);`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: project });
  assert.equal(`${printed}`, "2448 true\n");
}

export function checkEngineTypes(project: string) {
  writeFileSync(
    join(project, "use.mts"),
    `import { WordSimilarity } from "eid";
    export const score: number = new WordSimilarity().score("a", "b", "dice");
    // @ts-expect-error There is no such measure.
    new WordSimilarity().score("a", "b", "cosine");`,
  );
  const tsc = [packagePath("node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--module", "nodenext"];
  const { stdout, status } = spawnSync(process.execPath, [...tsc, "use.mts"], { cwd: project, encoding: "utf8" });
  assert.deepEqual([stdout, status], ["", 0]);
}
