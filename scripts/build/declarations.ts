import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";

/** Rewrites the imports of the declarations that tsc made of `lib/`, so that they resolve as Node's do, with no alias. */
export function resolveDeclarations(folder: string): void {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".d.ts")) continue;
    const here = posix.dirname(name.replaceAll("\\", "/"));
    const declarations = readFileSync(join(folder, name), "utf8")
      .replace(/(?<=from "|import\(")@\/lib\/([^"]+)/g, (_, target: string) => `./${posix.relative(here, target)}`)
      .replace(/(?<=from "|import\(")\.[^"]+/g, "$&.js");
    writeFileSync(join(folder, name), declarations);
  }
}
