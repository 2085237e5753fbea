import type { SicTree } from "@/lib/catalog/sic-tree";
import type { Profile } from "@/lib/directory/profile";
import { EidError } from "@/lib/errors";
import { type Column, headerOf } from "../columns";
import { readProfile } from "../read-profile";
import { RowReader } from "../row-reader";
import { aboutCells, titleOf } from "./about-text";
import { type Cells, filled } from "./cells";
import { contactCells } from "./contact-text";
import type { Crawl } from "./crawl";
import { organizationCells } from "./organization";
import { productsOf } from "./products";
import { thingsOf } from "./things";

export interface SiteReading {
  profile: Profile;
  /** What was left out, and why. */
  notes: string[];
}

const ADDRESS = ["street", "city", "region", "postal_code", "country"] as const;
const LONGEST_CELL = 200;
const LONGEST_TEXT = 4000;

/** Each cell from the first source that has it. An address comes whole from one, lest it mix two sites of a firm. */
function combine(sources: Cells[]): Cells {
  const located = sources.find(({ city }) => city) ?? sources.find((cells) => ADDRESS.some((part) => cells[part]));
  const cells: Cells = Object.assign({}, ...sources.map(filled).reverse());
  for (const part of ADDRESS) cells[part] = located?.[part];
  return filled(cells);
}

/** The company that a site's pages describe. Its schema.org markup counts before what its text seems to say. */
export function readSite({ pages, skipped }: Crawl, sic: SicTree): SiteReading {
  const [home] = pages;
  const { url } = home;
  const things = pages.flatMap(thingsOf);
  const contactFirst = pages.toSorted((a, b) => Number(b.topic === "contact") - Number(a.topic === "contact"));
  const cells = combine([
    { website: home.topic ? url.origin : url.origin + url.pathname, source: url.origin + url.pathname },
    ...organizationCells(things, url, titleOf(home)),
    aboutCells(pages),
    contactCells(contactFirst, url),
  ]);
  const columns = Object.keys(cells) as Column[];
  const row = new RowReader(
    headerOf(columns, columns),
    Object.entries(cells).map(([column, text]) =>
      text.slice(0, column === "description" ? LONGEST_TEXT : LONGEST_CELL),
    ),
  );
  const name = row.line("name");
  const profile = name && { ...readProfile(name, row, sic), products: productsOf(pages, things) };
  if (
    !profile ||
    !(profile.description || profile.products.length > 0 || profile.city || profile.phone || profile.email)
  ) {
    const message =
      "No company was found on this site, whose pages may need scripts to show. Enter the company by hand.";
    throw new EidError("download_failed", message);
  }
  return { profile, notes: [...row.flags, ...skipped] };
}
