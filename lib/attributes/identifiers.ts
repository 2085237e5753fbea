import type { AttributeName } from "./names";
import { ahead, behind, Vocabulary } from "./patterns";

/** A word that says what the amount beside it measures: the "attribute identifier" of Jiang 1998, B.4.4.2. */
export interface Identifier {
  /** None for an amount that is no attribute, such as a warranty. */
  name?: AttributeName;
  aspect?: string;
  /** The dimensions that it can be in. */
  fits: RegExp;
  length: number;
}

export const MINIMUM_ORDER = "minimum order";
export const CAPACITY = "capacity";

const GOODS = /^(?:mass|volume|count|number|length|area|boxes|[a-z]+s)(?: per time)?$/;
const ORDER = new RegExp(`${GOODS.source}|^money \\w+$`);
const LENGTH = /^(?:length|number|gauge|mil|mesh|area)$/;
const SHARE = /^share$/;
const TIME = /^time$/;

const CONTENTS =
  new Vocabulary(`protein=(?:crude )?protein; fat=(?:crude |milk |butter)?fat; fiber=(?:crude )?fib(?:er|re);
  oil; ash; starch; sugar; gluten; salt; solids; alcohol=alcohol|abv; cocoa=cocoa|cacao; broken=brokens?; ffa=ffa|free fatty acids?;
  admixture=admixture|foreign matter|impurit(?:y|ies); nitrogen=nitrogen|n; sulfur=sul(?:f|ph)ur; carbon=(?:fixed )?carbon;
  iron=iron|fe; copper=copper|cu; zinc=zinc|zn; nickel=nickel|ni; chromium=chrom(?:e|ium)|cr; manganese=manganese|mn;
  lead=lead(?![ -]?time); silicon=silicon|si; chlorine=(?:available |active )?chlorine; silica=silica|sio2; alumina=alumina|al2o3; p2o5; k2o; cao; mgo;
  biuret; volatiles=volatiles|volatile matter; acidity; curcumin; caffeine; recycled=recycled(?: content)?`);

const SIZES =
  new Vocabulary(String.raw`outside diameter=o\.?d\.?|out(?:side|er) dia(?:meter)?; bore=bore|i\.?d\.?|in(?:side|ner) dia(?:meter)?;
  diameter=dia(?:meter|m?\.?)|ø|⌀; length=length|long|lg; width=width|wide; height=height|high|tall; depth=depth|deep;
  thickness=(?:wall )?thickness|thick|thk|wall; stroke; tolerance=tolerances?; particle size; pitch; reach; span`);

type Row = [before: string, after: string, name: AttributeName | undefined, fits: RegExp, aspect?: string | Vocabulary];

/** What may stand before an amount, and what after it. */
const ROWS: Row[] = [
  ["purity|assay|concentration|fineness", "pur(?:e|ity)|assay|concentration", "purity", /^(?:share|number)$/],
  [
    "moist(?:ure|\\.)|h2o|loss on drying|kd|(?<!relative )humidity|water content|m\\.?c\\.?",
    "moist(?:ure)?|humidity|water content|mc",
    "moisture",
    /^(?:share|number)$/,
  ],
  [CONTENTS.source, CONTENTS.source, "composition", SHARE, CONTENTS],
  [
    "moq|m\\.o\\.q\\.?|min(?:imum|\\.)? ?(?:order|purchase|qty|quantity)(?: (?:quantity|qty|value|size))?",
    "moq|min(?:imum|\\.)? order",
    "quantity",
    ORDER,
    MINIMUM_ORDER,
  ],
  [
    "quantity|qty\\.?|(?:trial |annual )?order(?:ing)?|(?:supply|production) (?:ability|capacity)|stock|lot",
    "available|on offer|in stock|required|needed",
    "quantity",
    GOODS,
  ],
  ["need(?:s|ed)?|require[sd]?|want(?:ed)?|buy(?:ing)?|available", "", "quantity", /^(?:count|(?!mass)[a-z]+s)$/],
  [
    "(?:shipping|freight|delivery|postage|carriage|s&h|p&p|courier|trucking|hauling|transport)(?: (?:and|&) handling)?(?: (?:costs?|charges?|fees?|rate))?",
    "(?:for )?(?:flat[ -](?:rate )?)?(?:shipping|freight|postage|carriage|s&h|delivery (?:fee|charge))(?! (?:included|incl|extra|free|prepaid|collect))",
    "shipping cost",
    /^money/,
  ],
  ["(?:target |unit |list )?pric(?:e[ds]?|ing)|costs?|budget", "", "price", /^(?:money|number)/],
  ["(?:sales|revenues?|turnover|orders)", "(?:in )?(?:annual )?(?:sales|revenues?|turnover)|off", undefined, /^money/],
  [
    "(?:(?:offer|quote|quotation|prices?) (?:is |are )?)?(?:valid(?:ity)?|good|firm|expires)",
    "validity",
    "validity",
    TIME,
  ],
  [
    "deliver(?:y|ed|s)?(?: time)?|lead[ -]?times?|ship(?:s|ped|ping|ment)?|d[ie]spatch(?:ed|es)?|ready|turnaround|eta|needed|arrives|production time",
    "deliver(?:y|ed)|lead[ -]?time|turnaround|shipping|d[ie]spatch|aro|(?:after|from) (?:order|deposit|payment|receipt|po)",
    "delivery",
    TIME,
  ],
  ["payment(?: terms)?|pay(?:able)?|credit", "net|credit|from invoice", "payment", TIME],
  ["warranty|guaranteed?|shelf[ -]life|lasts|cures|dries", "warranty|guarantee|shelf[ -]life", undefined, TIME],
  ["pack(?:ing|aging|ed|aged|s)?(?: size)?", "", "packing", /^(?:mass|volume|count)(?: per (?!time).*)?$/],
  [
    "(?:load|lifting|weight)? ?capacity|(?:max |working |rated )?load|swl|wll|holds|lifts",
    "(?:load )?capacity|load|swl|wll",
    "weight",
    /^mass$/,
    CAPACITY,
  ],
  [
    "(?:net |gross |unit |piece )?(?:weight|wt\\.?)|weigh(?:s|ing)|net",
    "net(?: weight| wt)?(?! \\d)|weight",
    "weight",
    /^mass/,
  ],
  ["volume|capacity", "capacity", "volume", /^volume$/],
  [
    SIZES.source.replace(/\|(?:long|lg|wide|high|tall|deep|thick)\b/g, ""),
    `(?:in )?${SIZES.source}(?! [a-z]{0,9}(?:pressure|speed|density|carbon|duty|temp|strength|grade|quality))`,
    "size",
    LENGTH,
    SIZES,
  ],
  ["sizes?|sz|dimensions?|measures|measuring", "size", "size", LENGTH],
  [
    "(?:(?:operating|working|storage|service) )?temp(?:erature|\\.)?|rated|store[d]?|kept",
    "",
    "temperature",
    /^temperature$/,
  ],
  ["(?:(?:working|operating|rated) )?pressure", "(?:working )?pressure", "pressure", /^pressure$/],
  ["power|output|wattage", "", "power", /power$/],
  ["voltage|input", "", "voltage", /^voltage$/],
];

const FILLER = String.raw`(?: ?\([^()]{1,12}\))?(?:[ :=–-]{1,3}(?:of|is|at|in|for|content|level|range|rating|only|must be|should be)\b){0,3}[ :=–-]{0,3}`;

function compiled(sources: string[]): string {
  return `(?:${sources.map((source) => `(${source || "(?!)"})`).join("|")})`;
}

const before = behind(`(?<![a-z\\d'])${compiled(ROWS.map(([source]) => source))}${FILLER}`);
const after = ahead(` ?${compiled(ROWS.map(([, source]) => source))}(?![a-z\\d]| ?[:=])`);
const ROWS_BEFORE = ROWS.map(([source]) => behind(`(?<![a-z\\d'])(${source})${FILLER}`));

function identifier([, , name, fits, aspect]: Row, written: string, length: number): Identifier {
  const term = aspect instanceof Vocabulary ? aspect.termOf(written.replace(/^in /i, "")) : aspect;
  return { name, fits, aspect: term, length };
}

/** The identifier that ends at an offset and suits the dimension. One word may suit several: `delivery`, `capacity`. */
export function identifierBefore(text: string, at: number, dimension: string): Identifier | undefined {
  if (!before(text, at)) return undefined;
  for (const [index, row] of ROWS.entries()) {
    const match = row[3].test(dimension) ? ROWS_BEFORE[index]?.(text, at) : undefined;
    if (match) return identifier(row, match[2] ?? "", match[1]?.length ?? 0);
  }
  return undefined;
}

export function identifierAfter(text: string, at: number, dimension: string): Identifier | undefined {
  const match = after(text, at);
  const index = match?.findIndex((group, position) => position > 0 && group !== undefined) ?? 0;
  const row = ROWS[index - 1];
  return match && row?.[3].test(dimension) ? identifier(row, match[index] ?? "", match[0].length) : undefined;
}
