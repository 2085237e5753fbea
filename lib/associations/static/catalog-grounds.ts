import type { Engine } from "@/lib/matching/engine";
import type { Ground } from "../association";
import { rankGrounds } from "../rank";
import { headingGrounds } from "./heading-grounds";
import { crossReferenceGrounds, naicsGrounds } from "./official-grounds";
import { supplyGrounds } from "./supply-chains";

const WARM_UP_STRIDE = 50;

const known = new WeakMap<Engine, Map<string, Ground[]>>();

/**
 * The grounds that depend on the catalogue alone. A node's are found when it is first asked for, so neither a start
 * nor a new pack costs anything, and they are kept for as long as the engine is.
 */
export function catalogGrounds(engine: Engine, code: string): Ground[] {
  const { parts, reference } = engine;
  const { sic } = parts.catalog;
  const byCode = known.getOrInsertComputed(engine, () => new Map<string, Ground[]>());
  return byCode.getOrInsertComputed(code, () => [
    ...headingGrounds(parts, code),
    ...supplyGrounds(sic, code),
    ...crossReferenceGrounds(sic, reference, code),
    ...naicsGrounds(parts.catalog, code),
  ]);
}

/** Gets the code compiled before a request needs it, in steps that a server can take between requests. */
export function* warmUpAssociations(engine: Engine): Generator<void> {
  const { sic } = engine.parts.catalog;
  for (const { code } of sic.nodes.filter((_, at) => at % WARM_UP_STRIDE === 0)) {
    rankGrounds(sic, code, catalogGrounds(engine, code));
    yield;
  }
}
