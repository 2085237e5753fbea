import { distance } from "fastest-levenshtein";

const sorted = (word: string): string => [...word].sort().join("");

/**
 * The keys within one slip of a short key, or two of a long one, nearest first. Two swapped letters are one slip.
 * Only keys that agree in their first or second letter are measured, which keeps a scan of every city cheap.
 */
export function nearSpellings(key: string, keys: Iterable<string>): string[] {
  if (key.length < 4) return [];
  const allowed = key.length < 7 ? 1 : 2;
  const near: { other: string; slips: number }[] = [];
  for (const other of keys) {
    if (other.charCodeAt(0) !== key.charCodeAt(0) && other.charCodeAt(1) !== key.charCodeAt(1)) continue;
    if (other.length < 4 || Math.abs(other.length - key.length) > allowed) continue;
    const edits = distance(key, other);
    const slips = edits === 2 && sorted(key) === sorted(other) ? 1 : edits;
    if (slips <= allowed) near.push({ other, slips });
  }
  return [...new Set(near.sort((a, b) => a.slips - b.slips).map(({ other }) => other))];
}
