import { randomUUID } from "node:crypto";
import { loadCatalog } from "@/lib/catalog/catalog";
import type { Profile } from "@/lib/directory/profile";
import { locationText } from "@/lib/geography/location-text";
import type { Dice } from "@/lib/samples/dice";
import type { StoreSettings } from "@/lib/settings";
import { timeEach } from "../figures";
import { runEid } from "../processes";
import { type Asking, ask, getBody } from "../requests";
import { shuffledTerms } from "../terms";

const [WARM_UP, TIMED] = [5, 40];

async function signIn(store: StoreSettings, url: string): Promise<Asking> {
  const account = { email: "bench@eid.example", password: randomUUID() };
  await runEid(store, ["admin", "create", account.email, "--password-stdin"], account.password);
  const [, { headers }] = await ask(`${url}/api/admin/sign-in`, { body: account, headers: { origin: url } });
  return { headers: { cookie: headers["set-cookie"]?.map((cookie) => cookie.split(";")[0]).join("; ") } };
}

async function someSlugs(url: string, count: number, dice: Dice, companies: number): Promise<string[]> {
  const page = await getBody(`${url}/api/v1/search?limit=${count}&offset=${dice.between(0, companies - count)}`);
  return JSON.parse(page).results.map(({ slug }: { slug: string }) => slug);
}

/** By feature, the times of its requests over HTTP. */
export async function timeFeatures(
  store: StoreSettings,
  { url, companies }: { url: string; companies: number },
  sample: readonly Profile[],
  dice: Dice,
): Promise<Map<string, number[]>> {
  const admin = await signIn(store, url);
  const terms = shuffledTerms(dice);
  const codes = dice.shuffled(loadCatalog().sic.nodes.map(({ code }) => code));
  const slugs = await someSlugs(url, 2 * (WARM_UP + TIMED), dice, companies);
  const profiles = dice.shuffled(sample.filter(({ description }) => description));
  const term = (): string => encodeURIComponent(terms.pop() ?? "");
  const begun = (text = ""): string => encodeURIComponent(text.slice(0, dice.between(2, 12)));
  const draws: Record<string, () => [string, Asking?]> = {
    "Search page": () => [`/?q=${term()}`],
    "Suggestions, terms": () => [`/api/v1/suggest?q=${begun(terms.pop())}`],
    "Suggestions, names": () => [`/api/v1/suggest?q=${begun(profiles.pop()?.name)}`],
    Map: () => [`/api/v1/map?product=${term()}`],
    Reformulation: () => [`/api/v1/reformulation?product=${term()}`],
    Headings: () => [`/api/v1/headings?q=${term()}`],
    Classification: () => ["/api/v1/classify", { body: { text: profiles.pop()?.description } }],
    "`/api/v1/sic/{code}`": () => [`/api/v1/sic/${codes.pop()}`],
    "Navigator page": () => [`/industries/${codes.pop()}`],
    "Navigator, the tree in one place": () => {
      const { city, region, country } = profiles.pop() ?? {};
      return [`/api/v1/sic?${new URLSearchParams({ location: locationText({ city, region, country }) })}`];
    },
    "Profile page": () => [`/companies/${slugs.pop()}`],
    "Similar suppliers": () => [`/api/v1/companies/${slugs.pop()}/similar`],
    "Admin list": () => [`/admin/companies?after=${dice.between(1, companies)}`, admin],
    "Admin list, by name": () => [`/admin/companies?text=${begun(profiles.pop()?.name)}`, admin],
    "Review queue": () => ["/admin/review", admin],
    Dashboard: () => ["/admin", admin],
  };
  const times = new Map<string, number[]>();
  for (const [name, draw] of Object.entries(draws)) {
    const requests = Array.from({ length: WARM_UP + TIMED }, draw);
    times.set(name, (await timeEach(requests, ([path, asking]) => getBody(url + path, asking))).slice(WARM_UP));
  }
  return times;
}
