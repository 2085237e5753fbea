import { type Content, isPresent } from "../content";
import type { StoredCompany } from "../read-companies";
import { compare, type Likeness } from "./compare";
import { CROWD, heldKeys, type Keys, keysOf, NO_KEYS } from "./keys";
import type { Surroundings } from "./look-up";
import type { Probe } from "./probe";
import { type Traits, traitsOf } from "./traits";

/** A company as the rows so far have left it. */
export interface Neighbour extends Pick<StoredCompany, "id" | "slug" | "identity" | "isSample"> {
  /** Absent for a new company, whose id is 0 until it is written. */
  stored: StoredCompany | undefined;
  content: Content;
  traits: Traits;
  keys: Keys;
  /** Older companies come first. */
  order: number;
}

export interface Match extends Likeness {
  neighbour: Neighbour;
  /** Whether the profile is like a company that was merged into this one. */
  isByMerge: boolean;
}

const AFTER_ALL_IDS = 2 ** 31;

/**
 * The companies that a batch may be the same as, and those that it makes. A row finds here just what it would find in
 * the database had every earlier row been written, so the result does not depend on where a batch ends.
 */
export class Neighbourhood {
  private readonly byId = new Map<number, Neighbour>();
  private readonly byIdentity = new Map<string, Neighbour>();
  private readonly bySlug = new Map<string, Neighbour>();
  private readonly byKey = new Map<number, Neighbour[]>();
  private readonly surroundings: Surroundings;

  constructor(surroundings: Surroundings) {
    this.surroundings = surroundings;
    for (const stored of surroundings.companies) {
      const { id, slug, identity, isSample } = stored;
      const traits = traitsOf(stored);
      const keys = isSample ? NO_KEYS : keysOf(traits);
      this.byId.set(id, this.enter({ id, slug, identity, isSample, stored, content: stored, traits, keys, order: id }));
    }
    for (const [identity, id] of surroundings.identities) {
      const neighbour = this.byId.get(id);
      if (neighbour) this.byIdentity.set(identity, neighbour);
    }
  }

  /** The companies that a profile is like, the likeliest first. At most one is the same. */
  matches(probe: Probe, exceptId?: number): Match[] {
    const named = this.named(probe);
    if (named && named.neighbour.id !== exceptId) return [named];
    const best = new Map<Neighbour, Match>();
    for (const candidate of this.candidates(probe)) {
      const likeness = compare(probe.traits, candidate.traits);
      const match = likeness && this.matchOf(candidate, likeness);
      if (!match || match.neighbour.id === exceptId) continue;
      if (match.rank < (best.get(match.neighbour)?.rank ?? Infinity)) best.set(match.neighbour, match);
    }
    const matches = [...best.values()].sort((a, b) => a.rank - b.rank || a.neighbour.order - b.neighbour.order);
    // A row that fits two plants names neither, and a directory that gave a company its own slug held it to be its own.
    const isDecided = matches[0]?.verdict === "same" && matches[1]?.verdict !== "same" && !probe.slug;
    return matches
      .map((match): Match => (isDecided ? match : { ...match, verdict: "ask" }))
      .filter(({ verdict, neighbour }) => verdict === "same" || isPresent(neighbour.content));
  }

  add(probe: Probe, content: Content): Neighbour {
    const { isSample, traits, keys } = probe;
    const identity = this.identityOf(probe);
    const isFree = (slug: string): boolean => !this.bySlug.has(slug) && !this.surroundings.slugs.has(slug);
    const slug = probe.slugs.find(isFree) ?? identity;
    const order = AFTER_ALL_IDS + this.bySlug.size;
    return this.enter({ id: 0, slug, identity, isSample, stored: undefined, content, traits, keys, order });
  }

  change(neighbour: Neighbour, content: Content): void {
    for (const key of heldKeys(neighbour.keys)) {
      this.byKey.set(key, this.byKey.get(key)?.filter((each) => each !== neighbour) ?? []);
    }
    neighbour.content = content;
    neighbour.traits = traitsOf(content);
    if (!neighbour.isSample) neighbour.keys = keysOf(neighbour.traits);
    this.enter(neighbour);
  }

  /** Takes the profile's name and address to mean this company from now on. Gives the identity if that is news. */
  alias(probe: Probe, neighbour: Neighbour): string | undefined {
    const identity = this.identityOf(probe);
    if (this.byIdentity.has(identity)) return undefined;
    this.byIdentity.set(identity, neighbour);
    return identity;
  }

  private enter(neighbour: Neighbour): Neighbour {
    this.byIdentity.set(neighbour.identity, neighbour);
    this.bySlug.set(neighbour.slug, neighbour);
    for (const key of heldKeys(neighbour.keys)) {
      const holders = this.byKey.get(key);
      if (holders) holders.push(neighbour);
      else this.byKey.set(key, [neighbour]);
    }
    return neighbour;
  }

  /** With no street to go by, one name in one town may be two companies, and their web sites tell. */
  private identityOf({ identity, siteIdentity, traits }: Probe): string {
    if (!siteIdentity) return identity;
    if (this.byIdentity.has(siteIdentity)) return siteIdentity;
    const holder = this.byIdentity.get(identity);
    const isNamesake = holder?.traits.site && holder.traits.site !== traits.site;
    return isNamesake && !holder.content.correctedFields.includes("website") ? siteIdentity : identity;
  }

  private named(probe: Probe): Match | undefined {
    const bySlug = this.bySlug.get(probe.slug ?? "");
    const neighbour = bySlug?.isSample === probe.isSample ? bySlug : this.byIdentity.get(this.identityOf(probe));
    return neighbour && this.matchOf(neighbour, { verdict: "same", reasons: ["The same name and address."], rank: 0 });
  }

  private candidates({ sought }: Probe): Set<Neighbour> {
    const candidates = new Set<Neighbour>();
    for (const key of sought) {
      const holders = this.byKey.get(key);
      if (!holders || holders.length > CROWD || this.surroundings.crowded.has(key)) continue;
      for (const holder of holders) candidates.add(holder);
    }
    return candidates;
  }

  private matchOf(found: Neighbour, likeness: Likeness): Match {
    const into = this.byId.get(found.stored?.mergedIntoId ?? 0);
    return into
      ? { ...this.matchOf(into, likeness), isByMerge: true }
      : { ...likeness, neighbour: found, isByMerge: false };
  }
}
