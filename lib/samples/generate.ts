import type { Catalog } from "@/lib/catalog/catalog";
import type { IndustryType } from "@/lib/catalog/industry-type";
import { blankProfile, type Profile } from "@/lib/directory/profile";
import { Dice, inTurn } from "./dice";
import { Identities } from "./identities";
import type { Offering } from "./offerings";
import { chooseOfferings, drawAttributes, product } from "./products";
import { readSampleData, type Voice, type VoiceName } from "./sample-data";
import { dealSectors, type Sector, sectorsOf } from "./sectors";
import { Towns } from "./towns";
import { fill, listed, titleCase } from "./wording";

/** What a new directory shows until its first real listing is published. */
export const SAMPLE_LISTINGS = { count: 3000, seed: 1 };

const VOICES: Partial<Record<IndustryType, VoiceName>> = {
  manufacturing: "maker",
  agriculture: "producer",
  mining: "producer",
  wholesale: "wholesaler",
  retail: "retailer",
  contractor: "contractor",
};
const SALES_PER_EMPLOYEE = 250_000;
const STAFF_BANDS = [5, 10, 20, 50, 100, 250, 500, 1000];
const INCOTERMS = ["EXW", "FOB", "FOB or CIF", "FCA", "DAP"];

/** Fictional companies, one at a time and in constant memory. A longer run begins with the shorter one of its seed. */
export function* generateCompanies(catalog: Catalog, options: { count: number; seed: number }): Generator<Profile> {
  const dice = new Dice(options.seed);
  const data = readSampleData();
  const sectors = dealSectors(sectorsOf(catalog.sic, data), dice);
  const towns = new Towns(data.cities, dice);
  const identities = new Identities(data.languages, dice);

  for (let made = 0; made < options.count; made++) {
    const sector = sectors.next().value;
    const second = sector.related.length > 0 && dice.chance(0.35) ? dice.pick(sector.related) : undefined;
    const offerings = chooseOfferings(sector, second, dice);
    const town = towns.next(sector);
    const { shortName, ...identity } = identities.next(town, tradeName(sector, inTurn(offerings, 0), dice));
    const voice = data.voices[voiceOf(sector, offerings)];
    const band = Math.floor(dice.fraction() * dice.fraction() * 6) + (voice === data.voices.maker ? 1 : 0);
    const employeesMin = inTurn(STAFF_BANDS, band);
    const yearFounded = 2016 - Math.floor(dice.fraction() ** 1.5 * (sector.industry.parent === "737" ? 22 : 62));

    const profile = Object.assign(blankProfile(identity.name), identity, {
      city: town.city,
      region: town.region,
      country: town.country,
      sicCodes: second ? [sector.industry.code, second.industry.code] : [sector.industry.code],
      businessTypes: [(sector.industry.type === "manufacturing" ? data.voices.maker : voice).businessType],
      employeesMin,
      annualSales: employeesMin * SALES_PER_EMPLOYEE,
      currency: "USD",
      employeesMax: inTurn(STAFF_BANDS, band + 1) - 1,
      yearFounded,
      source: "sample",
    });
    // Real lists have many rows with a code and nothing more.
    if (dice.chance(5 / 6)) {
      addOffer(profile, { sector, offerings, voice }, dice);
      const slots = {
        name: shortName,
        city: town.city,
        year: yearFounded,
        staff: Math.round(employeesMin * (1 + 0.8 * dice.fraction())),
        products: listed(headline(offerings)),
        customers: listed(dice.some(sector.trade.customers, 2)),
      };
      const sentences = [dice.pick(voice.openings)];
      for (const more of [voice.histories, voice.closings]) if (dice.chance(0.7)) sentences.push(dice.pick(more));
      profile.description = fill(sentences.join(" "), slots);
    }
    yield profile;
  }
}

function isMostlyWork(offerings: Offering[]): boolean {
  return offerings.filter(({ isWork }) => isWork).length > offerings.length / 2;
}

/** A description names goods or work, not both: nobody "makes blow molding". */
function headline(offerings: Offering[]): string[] {
  const ofWork = isMostlyWork(offerings);
  return offerings.flatMap(({ name, isWork }) => (isWork === ofWork ? [name] : [])).slice(0, 3);
}

function voiceOf({ industry }: Sector, offerings: Offering[]): VoiceName {
  return industry.type === "manufacturing" && isMostlyWork(offerings)
    ? "jobShop"
    : (VOICES[industry.type] ?? "provider");
}

/** The leading product where it is central and short enough for a signboard, else a word for the whole trade. */
function tradeName({ industry, trade, offerings }: Sector, lead: Offering, dice: Dice): string {
  const fits = lead.name.length <= 22 && /^[\w ]+$/.test(lead.name) && lead.name.split(" ").length <= 2;
  if (!fits || offerings.indexOf(lead) > 8 || dice.chance(0.4)) return dice.pick(trade.words);
  return industry.type === "wholesale" && !/suppl/.test(lead.name)
    ? `${titleCase(lead.name)} ${dice.pick(["Depot", "Wholesale", "Direct"])}`
    : titleCase(lead.name);
}

/** What the company sells, on which terms, and what it wants to buy. */
function addOffer(profile: Profile, offer: { sector: Sector; offerings: Offering[]; voice: Voice }, dice: Dice): void {
  const { sector, offerings, voice } = offer;
  const terms = drawAttributes(voice.attributes, dice);
  const ships = ["manufacturer", "producer", "distributor"].includes(voice.businessType);
  if (ships && dice.chance(profile.country === "US" ? 0.15 : 0.5)) {
    profile.businessTypes.push("exporter");
    terms["Delivery terms"] = dice.pick(INCOTERMS);
  }
  if (voice.businessType === "distributor" && dice.chance(0.3)) profile.businessTypes.push("importer");
  if (!profile.businessTypes.includes(voice.businessType)) profile.businessTypes.push(voice.businessType);

  for (const { name, isWork, attributes } of offerings) {
    profile.products.push(
      product(name, "sold", { ...(ships && isWork ? {} : terms), ...drawAttributes(attributes, dice) }),
    );
  }
  const needs = sector.trade.wanted.filter((need) => offerings.every(({ name }) => name !== need));
  for (const need of dice.some(needs, dice.chance(0.25) ? dice.between(1, 2) : 0)) {
    profile.products.push(product(need, "wanted"));
  }
  profile.certifications = dice.some(sector.trade.certifications, dice.between(0, 2));
}
