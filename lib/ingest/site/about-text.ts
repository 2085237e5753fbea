import { getDomainWithoutSuffix } from "tldts";
import { foldPhrase } from "@/lib/text/tokens";
import type { Cells } from "./cells";
import type { SitePage } from "./crawl";
import { topicOf } from "./links";
import { contentOf, type Page, textOf } from "./page";

const COPYRIGHT =
  /(?:©|\(c\)|copyright)(?:[ ©,.\d–-]|copyright|by ){0,30}(\p{Lu}[^|©•·]{1,70}?)(?:,? all rights| ?[|•·]| [-–] |,? \d{4}|$)/iu;
const LEGAL_FORM = /\b(inc|llc|ltd|limited|corp|corporation|co|company|gmbh|ag|kg|plc|pty|s\.?a|s\.?r\.?l|b\.?v)\.?$/i;
const NO_NAME = /^(home ?(page)?|welcome|start(seite)?|index|untitled.*|all rights.*)$/i;
const FOUNDED =
  /\b(?:founded|established|est\.|incorporated|in business since|family.owned since|gegründet)[^.\d\n]{0,30}((?:1[6-9]|20)\d\d)\b/i;
const SINCE = /\bsince ((?:1[6-9]|20)\d\d)\b/i;
const HEADCOUNT =
  /\b((?:over |more than |about )?\d[\d,]{0,6}\+?) (?:full-time |skilled |dedicated )?(?:employees|staff|Mitarbeiter)\b/i;
const CERTIFICATE =
  /\b(?:ISO ?(?:9001|14001|13485|45001|50001|22000|27001|17025)|IATF ?16949|AS ?91[012]0|HACCP|Nadcap|FSSC ?22000)(?!\d)/gi;
/** "Acme is a family-owned manufacturer and distributor", and not "we serve manufacturers". */
const SELF_DESCRIPTION = /\b(?:is|are|as) (?:an?|the) ((?:(?!(?:of|for|to|with|that|serving)\b)[\w’',&-]+ ?){1,8})/gi;
const TRADE =
  /\b(?:manufacturer|fabricator|distributor|wholesaler|retailer|contractor|producer|grower|importer|exporter)\b/gi;

const SHORTEST_PARAGRAPH = 60;
const LONGEST_DESCRIPTION = 1500;

function metaOf({ $ }: Page, name: string): string | undefined {
  return $(`meta[name="${name}" i], meta[property="${name}" i]`).attr("content")?.trim() || undefined;
}

export function titleOf({ $ }: Page): string {
  return $("title").first().text().replace(/\s+/g, " ").trim().slice(0, 300);
}

/** Of the names that the page offers, the first that resembles the domain; failing that, the first of all. */
function nameOf(home: Page): string | undefined {
  const owners = home.lines.flatMap(
    (line) => COPYRIGHT.exec(line)?.[1]?.replace(/(?<!\b(Inc|Co|Ltd|Corp))\.$/, "") ?? [],
  );
  const titles = titleOf(home)
    .split(/ [-–—:»·•]+ | ?\| ?|: /)
    .map((part) => part.replace(/^welcome to /i, ""))
    .filter((part) => LEGAL_FORM.test(part) || part.split(" ").length > 2 || !topicOf(part));
  const names = [
    metaOf(home, "og:site_name") ?? "",
    ...owners.filter((owner) => LEGAL_FORM.test(owner)),
    ...titles,
    ...owners,
  ].filter((name) => name && !NO_NAME.test(name));
  const domain = (getDomainWithoutSuffix(home.url.hostname, { allowPrivateDomains: true }) ?? "").replaceAll("-", "");
  const resembles = (name: string): boolean => {
    const letters = foldPhrase(name).replaceAll(" ", "");
    return domain.length > 2 && letters.startsWith(domain.slice(0, 5));
  };
  return names.find(resembles) ?? names[0];
}

function paragraphsOf(page: Page): string | undefined {
  let description = "";
  for (const paragraph of contentOf(page, "p").map(textOf)) {
    if (paragraph.length < SHORTEST_PARAGRAPH || /cookie|javascript|©/i.test(paragraph)) continue;
    if (description && description.length + paragraph.length > LONGEST_DESCRIPTION) break;
    description += `${paragraph}\n`;
  }
  return description || undefined;
}

/** What the first page and the about pages say of the company in plain text. */
export function aboutCells(pages: [SitePage, ...SitePage[]]): Cells {
  const [home] = pages;
  const about = pages.filter(({ topic }) => topic === "about");
  const text = [...about, home].flatMap(({ lines }) => lines).join("\n");
  const summary = metaOf(home, "description") ?? metaOf(home, "og:description");
  const description = about.map(paragraphsOf).find(Boolean) ?? summary ?? paragraphsOf(home);
  const certificates = (text.match(CERTIFICATE) ?? []).map((each) =>
    each.toUpperCase().replace(/^(ISO|IATF|FSSC) ?/, "$1 "),
  );
  const trades = [...`${summary}\n${text}`.matchAll(SELF_DESCRIPTION)].flatMap(
    ([, words]) => words?.match(TRADE) ?? [],
  );
  return {
    name: nameOf(home),
    description,
    year_founded: (FOUNDED.exec(text) ?? SINCE.exec(summary ?? ""))?.[1],
    employees: HEADCOUNT.exec(text)?.[1],
    certifications: certificates.join(";"),
    business_types: trades.join(";"),
  };
}
