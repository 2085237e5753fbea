import type { BusinessType } from "@/lib/db/generated/enums";
import type { Draft } from "./draft";
import type { Vocabulary } from "./vocabulary";

/** What a word for the other party asks for. */
type Role = BusinessType[] | "purchasers";

function table(rows: [string, Role][]): { source: string; roleOf: (word: string) => Role } {
  const tests = rows.map(([source, role]) => ({ pattern: new RegExp(`^(?:${source})$`, "i"), role }));
  return {
    source: rows.map(([source]) => source).join("|"),
    roleOf: (word) => tests.find(({ pattern }) => pattern.test(word))?.role ?? [],
  };
}

const NOUNS = table([
  ["suppliers?|vendors?|sellers?|providers?", []],
  ["manufacturers?|makers?|factories", ["manufacturer"]],
  ["producers?", ["manufacturer", "producer"]],
  ["(?:wholesale )?distributors?|wholesalers?|stockists?", ["distributor"]],
  ["retailers?", ["retailer"]],
  ["importers?", ["importer"]],
  ["exporters?", ["exporter"]],
  ["buyers?|purchasers?", "purchasers"],
]);
const VERBS = table([
  ["sells?|selling|suppl(?:y|ies|ying)|offers?|offering|provides?|providing|stocks?|carr(?:y|ies)|do(?:es)?", []],
  ["makes?|making|manufactures?|manufacturing", ["manufacturer"]],
  ["produces?|producing", ["manufacturer", "producer"]],
  ["distributes?|distributing", ["distributor"]],
  ["imports?|importing", ["importer"]],
  ["exports?|exporting", ["exporter"]],
  ["buys?|buying|purchases?|purchasing|(?:wants?|looking) to buy|needs?|wants?", "purchasers"],
]);

const ANYONE = "compan(?:y|ies)|firms?|business(?:es)?|someone|anyone";
/** Nouns for a place of work, which name a line of business and no goods. */
export const ESTABLISHMENTS =
  "shops|stores|foundries|refineries|breweries|wineries|distilleries|bakeries|tanneries|canneries|dairies|nurseries|quarries|mines|farms|ranches|sawmills|shipyards|smelters|laboratories|labs|agencies|contractors|subcontractors|consultants|fabricators|dealers|dealerships|brokers|growers|installers|builders|restaurants|hotels|hospitals|companies|firms|(?:steel|paper|pulp|flour|feed|textile|lumber) mills|(?:chemical|processing|packing|power|assembly) plants";

const BUSINESS = new RegExp(String.raw`\b(?:${NOUNS.source}|businesses|${ESTABLISHMENTS})\b`, "i");

const WE = "(?:i|we)(?:['’](?:m|re|d)| am| are| would)?";
const SELLING = new RegExp(`^${WE} (?:(?:(?:want|need|like|looking) to )?sell|selling) `, "gi");
const ASKING = new RegExp(
  `^(?:please )?(?:(?:${WE} )?(?:(?:looking|searching) (?:for|to (?:buy|source))|(?:need|want) to (?:buy|find|source|order)|need|seeking)|${WE} (?:want|require|like(?: to (?:buy|find|order))?)|(?:help me )?find(?: me)?|show me|search for|(?:a )?list of|where (?:can (?:i|we)|do (?:i|we)|to) (?:buy|get|find|source))(?: (?:an?|some)(?= ))? (?=.)`,
  "gi",
);

const NOUN_LIST = `(?:${NOUNS.source})(?:(?:,? or |,? and |, | & | ?/ ?)(?:${NOUNS.source})){0,4}`;
const THAT_DO = `(?:that|who|which) (?:can )?(?<verb>${VERBS.source})`;
/** What may follow the noun when it is the party sought, unlike that of `supplier audits`. */
const CLOSE = "(?= ?(?:$|[,;.?!(\uE000\uE001])| (?:in|near|with|that|who|which|from|and|having|based|located)\\b)";
const PARTIES = new RegExp(
  String.raw`(?<![\w-])(?<nouns>${NOUN_LIST})(?:(?<link> of| for| ${THAT_DO})(?= )|${CLOSE})`,
  "gi",
);
const DOERS = [
  `(?<=^|[\uE000,] ?)(?:(?:${ANYONE}) )?${THAT_DO}(?= )`,
  `(?<=^|\uE000 ?)(?:${ANYONE}) (?<verb>(?=\\w+ing )(?:${VERBS.source}))(?= )`,
].map((source) => new RegExp(source, "gi"));
/** `companies` alone, or `of` stranded by a place: `suppliers in Ohio of pallets`. */
const LEFT_OVER = new RegExp(
  `(?<=^|\uE000 ?|\\b(?:from|by) )(?:${ANYONE})(?=(?: with| that have| that are)? ?\uE000|(?<=\uE000 ?\\w+)$)|(?<=\uE000 )of(?= )|(?<=^\uE000[\uE000 ]{0,200})for(?= )`,
  "gi",
);

/** Whether the text has a word for a company. */
export function namesBusiness(text: string): boolean {
  return BUSINESS.test(text);
}

/** Takes `I need` and its like from the opening. */
export function takeLeadIn(draft: Draft): void {
  draft.takeAll(SELLING, () => assign(draft, "purchasers"));
  draft.takeAll(ASKING, () => true);
}

function assign(draft: Draft, role: Role): true {
  if (role === "purchasers") draft.fields.find = role;
  else for (const type of role) draft.add("type", type);
  return true;
}

/** Takes the words for the party sought: `manufacturers of`, `who buys`, `suppliers`. */
export function takeRoles(draft: Draft, vocabulary: Vocabulary): void {
  draft.takeAll(PARTIES, ({ 0: text, index, input, groups: { nouns = "", link, verb } = {} }) => {
    const named = nouns.match(new RegExp(NOUNS.source, "gi")) ?? [];
    const before = /[\p{L}\p{N}]+ $/u.exec(input.slice(Math.max(0, index - 40), index))?.[0];
    const mayBeThing = /^(?:maker|distributor|provider|producer)/i.test(nouns);
    if (text === input || (before && mayBeThing && vocabulary.goTogether(before + named[0]))) return false;
    // With nothing else said, `popcorn makers` may be either, and the matcher weighs both.
    if (before && !link && !draft.isSplit && /^makers?$/i.test(nouns)) return false;
    // `online retailers` and `mineral rights buyers` are trades of their own.
    const clause = /[^\uE000,;]*$/.exec(input.slice(Math.max(0, index - 60), index))?.[0] + nouns;
    if (before && !/^supplier/i.test(nouns) && vocabulary.isHeading(clause)) return false;
    // In `pump suppliers for mines` the `for` belongs to what follows, and the matcher sets the noun aside.
    if (before && link && !verb && !/^(?:an?|the|from|and) $/i.test(before) && link.toLowerCase() === " for")
      return false;
    for (const noun of named) assign(draft, NOUNS.roleOf(noun));
    return assign(draft, verb ? VERBS.roleOf(verb) : []);
  });
  for (const pattern of DOERS) draft.takeAll(pattern, ({ groups }) => assign(draft, VERBS.roleOf(groups?.verb ?? "")));
  if (draft.isSplit) draft.takeAll(LEFT_OVER, () => true);
}
