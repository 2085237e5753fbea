import { fileURLToPath } from "node:url";

/** A path inside the package. This module runs from `lib/` or, bundled, from `build/`: one level down in both. */
export function packagePath(relative: string): string {
  return fileURLToPath(new URL(`../${relative}`, import.meta.url));
}
