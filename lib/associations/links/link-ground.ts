import type { Ground } from "../association";
import type { StoredLink } from "./fading";

/** The weight that gives half the strength. A new link is then strong enough to show among a node's static ones. */
const HALF_WEIGHT = 3;
const STRONGEST_LEARNED = 0.9;

export function linkStrength({ state, weight }: Pick<StoredLink, "state" | "weight">): number {
  return { pinned: 1, removed: 0, learned: (STRONGEST_LEARNED * weight) / (weight + HALF_WEIGHT) }[state];
}

/** What a pinned or a learned link says. */
export function linkGround(link: StoredLink): Omit<Ground, "code"> {
  const strength = linkStrength(link);
  return link.state === "pinned"
    ? { kind: "pinned", strength, reason: link.reason ?? "Linked by the directory's editors" }
    : { kind: "chosen-together", strength, reason: "Visitors often look at both" };
}
