import { hash } from "node:crypto";
import { fold } from "@/lib/text/tokens";
import type { Profile } from "./profile";

/** Letters and digits alone, so that `L.L.C.` is `LLC`. Numbers stay apart: `1-23 Main` is not `12-3 Main`. */
function squeeze(text: string | null): string {
  if (!text) return "";
  if (/^[A-Za-z .,'-]*$/.test(text)) return text.toLowerCase().replace(/[^a-z]+/g, "");
  return fold(text)
    .replaceAll("&", "and")
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
    .replace(/(?<!\d) | (?!\d)/g, "");
}

function digest(text: string): string {
  return hash("sha256", text).slice(0, 32);
}

/** Equal for two profiles with one name at one address, case, accents and punctuation aside. */
export function identityOf(profile: Profile, isSample = false): string {
  // Lists differ on whether they give a postal code and how much of it, so it counts only in place of a city.
  const parts = [profile.name, profile.street, profile.city ?? profile.postalCode, profile.region, profile.country];
  return digest([isSample ? "sample" : "real", ...parts.map(squeeze)].join("|"));
}

export function identityWithSite(identity: string, site: string): string {
  return digest(`${identity}|${site}`);
}
