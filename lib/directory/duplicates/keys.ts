import type { Traits } from "./traits";

/** Only companies that share a key are compared (blocking: Christen 2012, Data Matching, 4.2). */
export const KEY_COLUMNS = ["name_key", "street_key", "site_key", "phone_key"] as const;

export type Keys = Record<(typeof KEY_COLUMNS)[number], number | null>;

/** A key that more companies hold is a chain's name or an agent's address. It finds nothing, which bounds the work. */
export const CROWD = 8;

/** For a company that nothing is the same as: a sample, or a discarded one. */
export const NO_KEYS: Keys = { name_key: 0, street_key: null, site_key: null, phone_key: null };

/**
 * FNV-1a, cut to an `integer` whose two lowest bits are the key's column. It is stored, so it must never change.
 * A collision costs one needless comparison.
 */
function keyOf(column: number, text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return ((hash ^ (hash << 30)) & ~3) | column;
}

export function columnOfKey(key: number): number {
  return key & 3;
}

function nameKey(name: string, { city, postalCode }: Traits): number {
  return keyOf(0, `${name}|${city || postalCode}`);
}

export function keysOf(traits: Traits): Keys {
  const { name, building, city, postalCode, site, phone } = traits;
  return {
    name_key: nameKey(name, traits),
    street_key: building ? keyOf(1, `${building}|${city || postalCode}`) : null,
    site_key: site ? keyOf(2, site) : null,
    phone_key: phone ? keyOf(3, phone) : null,
  };
}

export function heldKeys(keys: Keys): number[] {
  return Object.values(keys).filter((key) => key !== null);
}

/** The keys to look under: a company may be stored under a name that it has given up. */
export function soughtKeys(traits: Traits, keys: Keys): number[] {
  return [...heldKeys(keys), ...traits.formerNames.map((name) => nameKey(name, traits))];
}
