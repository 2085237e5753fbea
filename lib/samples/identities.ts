import type { Profile } from "@/lib/directory/profile";
import { words } from "@/lib/text/tokens";
import { type Dice, inTurn } from "./dice";
import type { Language } from "./sample-data";
import type { Town } from "./towns";
import { fill } from "./wording";

export interface Identity extends Pick<Profile, "name" | "website" | "email" | "phone"> {
  /** Without the legal form. */
  shortName: string;
}

interface Coinage {
  language: Language;
  coined: string[];
  used: number;
}

const MAILBOXES = ["sales", "info", "quotes", "office", "hello"];

/** Gives each company a coined word of its own, so names and domains are distinct with no record of those given. */
export class Identities {
  private readonly byCountry = new Map<string, Coinage>();

  constructor(
    languages: readonly Language[],
    private readonly dice: Dice,
  ) {
    for (const language of languages) {
      const coined = language.starts.flatMap((start) =>
        language.endings.filter((ending) => readsWell(start, ending)).map((ending) => start + ending),
      );
      const coinage = { language, coined: dice.shuffled(coined), used: 0 };
      for (const country of Object.keys(language.forms)) this.byCountry.set(country, coinage);
    }
  }

  next({ city, country, areaCode }: Town, tradeName: string): Identity {
    const { dice } = this;
    const coinage = this.byCountry.get(country);
    if (!coinage) throw new Error(`data/samples/names.yaml has no forms for ${country}.`);
    const shortName = `${nthName(coinage.coined, coinage.used++)} ${tradeName}`;
    const domain = `${words(shortName).join("-")}.example`;
    const phone = coinage.language.phones[country];
    return {
      shortName,
      name: fill(dice.pick(coinage.language.forms[country] ?? []), { name: shortName, city }),
      website: `https://www.${domain}`,
      email: dice.chance(0.8) ? `${dice.pick(MAILBOXES)}@${domain}` : null,
      phone: phone ? fill(phone, { area: areaCode }).replace(/#/g, () => String(dice.between(0, 9))) : null,
    };
  }
}

/** Not `Quellquell` or `Gullledge`. */
function readsWell(start: string, ending: string): boolean {
  return start.toLowerCase() !== ending && !/(.)\1\1/.test(start + ending);
}

/** Once the single words are used up, names are hyphenated, as after a merger. */
function nthName(coined: readonly string[], turn: number): string {
  const lap = Math.floor(turn / coined.length);
  const word = inTurn(coined, turn);
  return lap === 0 ? word : `${word}-${nthName(coined, lap - 1)}`;
}
