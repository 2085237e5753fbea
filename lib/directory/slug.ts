import anyAscii from "any-ascii";
import type { Profile } from "./profile";

const MAX_STEM_LENGTH = 80;

export function isSlug(text: string): boolean {
  return /^[a-z0-9-]{1,200}$/.test(text);
}

/** Slugs for a new company, the most readable first. The last holds its whole identity, so no other company has it. */
export function slugChoices(profile: Profile, identity: string, isSample: boolean): string[] {
  const text = `${isSample ? "sample" : ""} ${profile.name} ${profile.city ?? ""}`;
  const stem =
    (/^[ -~]*$/.test(text) ? text : anyAscii(text))
      .toLowerCase()
      .replace(/['`.]/g, "")
      .replace(/[^a-z0-9]+/g, "-")
      .replace(/^-/, "")
      .slice(0, MAX_STEM_LENGTH)
      .replace(/-$/, "") || "company";
  return [stem, `${stem}-${identity.slice(0, 6)}`, `${stem}-${identity}`];
}
