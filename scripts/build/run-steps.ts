import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { waitForLock } from "fs-native-extensions";
import { packagePath } from "@/lib/paths";
import type { BuildStep } from "./steps";

function sourceFiles(path: string): string[] {
  if (!statSync(packagePath(path)).isDirectory()) return path.endsWith(".test.ts") ? [] : [path];
  return readdirSync(packagePath(path))
    .sort()
    .flatMap((name) => sourceFiles(join(path, name)));
}

function fingerprint(step: BuildStep): string {
  const hash = createHash("sha256");
  for (const file of ["package-lock.json", "scripts/build/steps.ts", ...step.inputs].flatMap(sourceFiles)) {
    hash.update(file).update(readFileSync(packagePath(file)));
  }
  return hash.digest("hex");
}

/** Runs the steps whose inputs changed since they last ran. Builds started together take turns. */
export async function runSteps(steps: BuildStep[]): Promise<void> {
  mkdirSync(packagePath("build/stamps"), { recursive: true });
  const lock = await open(packagePath("build/stamps/lock"), "w");
  try {
    await waitForLock(lock.fd);
    for (const step of steps) {
      const stamp = packagePath(`build/stamps/${step.name}`);
      const current = fingerprint(step);
      if (existsSync(packagePath(step.output)) && existsSync(stamp) && readFileSync(stamp, "utf8") === current)
        continue;
      console.error(`Building the ${step.name}...`);
      rmSync(stamp, { force: true });
      await step.run();
      writeFileSync(stamp, current);
    }
  } finally {
    await lock.close();
  }
}
