import { identityOf, identityWithSite } from "../identity";
import type { GivenProfile } from "../profile";
import { isSlug, slugChoices } from "../slug";
import { type Keys, keysOf, NO_KEYS, soughtKeys } from "./keys";
import { type Traits, traitsOf } from "./traits";

/** A profile with all that it is looked up by. */
export interface Probe {
  profile: GivenProfile;
  isSample: boolean;
  identity: string;
  /** Stands in where a namesake with another web site holds `identity`. Only a profile with no street has one. */
  siteIdentity: string | undefined;
  traits: Traits;
  keys: Keys;
  sought: number[];
  /** The slug that it names its company by. */
  slug: string | undefined;
  /** What a new company's slug may be, the best first. */
  slugs: string[];
}

export function probeOf(profile: GivenProfile, isSample = false): Probe {
  const identity = identityOf(profile, isSample);
  const traits = traitsOf(profile);
  const keys = isSample ? NO_KEYS : keysOf(traits);
  const siteIdentity = traits.site && !traits.street ? identityWithSite(identity, traits.site) : undefined;
  const slug = profile.slug && isSlug(profile.slug) ? profile.slug : undefined;
  const slugs = slugChoices(profile, siteIdentity ?? identity, isSample);
  if (slug) slugs.unshift(slug);
  const sought = isSample ? [] : soughtKeys(traits, keys);
  return { profile, isSample, identity, siteIdentity, traits, keys, sought, slug, slugs };
}
