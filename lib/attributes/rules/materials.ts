import type { Finding, Span } from "../attribute";
import { ahead, behind, oncePerText, spanOf, Vocabulary, words } from "../patterns";
import { isFood } from "./foods";
import { type Rule, rule, termFinding } from "./rule";

/** A kind of material ends in the name of its family, so that `stainless steel` is seen to be `steel`. */
export const MATERIALS =
  new Vocabulary(`stainless steel=stainless(?:[ -]steel| stl)?|inox; carbon steel=(?:high |low )?carbon steel|mild steel;
  galvanized steel=galv(?:ani[sz]ed|\\.)?(?: steel| stl| iron)?; alloy steel=alloy steel|chrome vanadium; steel=steel|stl;
  cast iron=(?:cast|gr[ae]y)[ -]iron; ductile iron; malleable iron; wrought iron; aluminum=alumini?um|alum; brass; bronze; copper;
  titanium; zinc alloy; tungsten carbide=(?:tungsten )?carbide; inconel; monel; sterling silver; metal;
  pvc plastic=u?pvc|polyvinyl chloride|vinyl; cpvc plastic=cpvc; hdpe polyethylene plastic=hdpe; ldpe polyethylene plastic=l?ldpe;
  polyethylene plastic=polyethylene|polythene; polypropylene plastic=polypropylene; polycarbonate plastic=polycarbonate;
  acrylic plastic=acrylic; nylon plastic=nylon|polyamide; ptfe plastic=ptfe|teflon; abs plastic; polyurethane=(?:poly)?urethane; plastic;
  nitrile rubber=nitrile(?: rubber)?|nbr; epdm rubber=epdm(?: rubber)?; neoprene rubber=neoprene; silicone rubber=silicone(?: rubber)?;
  viton rubber=viton|fkm; latex rubber=latex|natural rubber; rubber; fiberglass=fib(?:er|re) ?glass|frp|grp; carbon fiber=carbon fib(?:er|re);
  glass=(?:borosilicate |tempered )?glass; ceramic; porcelain; concrete; granite; marble; oak wood=oak; pine wood=pine; teak wood=teak;
  birch wood=birch; beech wood=beech; cedar wood=cedar; hardwood wood=hardwood; bamboo; wood=wood(?:en)?; cotton; polyester; wool=(?:merino )?wool;
  silk; linen; rayon=rayon|viscose; spandex=spandex|elastane|lycra; cashmere; kevlar; microfiber=microfib(?:er|re); canvas; jute;
  leather=leather|cowhide|pigskin|goatskin`);

const ALLOY = "(?:30[1349]|31[067]|321|347|41[06]|42[0]|43[01]|440|904|2205|2507)(?:l|ti|c|h)?";
const ALUMINUM = String.raw`[1-7][01]\d\d(?:-[th]\d{1,3})?`;
const STAINLESS = "(?:stainless(?:[ -]steel)?|s/?s|inox)";

function material(match: RegExpExecArray, term: string, grade?: string): Finding {
  const shown = term.replace(/(?<=\w) (?:polyethylene )?(?:plastic|wood)$/, "");
  const detail = grade?.toUpperCase();
  const label = detail ? `${detail} ${shown}` : shown;
  return { ...termFinding("composition", spanOf(match), { term, detail }, label), namesProduct: true };
}

/** `316 stainless`, `SS304`, `6061-T6 aluminum`, `A36 steel`. */
export const alloys: Rule = rule(
  words(
    `(?:(?:type|grade|aisi) )?(${ALLOY}(?:(?:/| or )${ALLOY})?) ?${STAINLESS}|(?:${STAINLESS}|aisi|sus)[ -]?(?:type |grade )?(${ALLOY}(?:/${ALLOY})?)|(3(?:04|16)l)|` +
      `(${ALUMINUM}) alumini?um|alumini?um (?:alloy )?([2567]0\\d\\d(?:-[th]\\d{1,3})?)|(a36|10[1-9][058]|4[13][34]0) (?:carbon |alloy )?steel`,
  ),
  (match) => {
    const stainless = match[1] ?? match[2] ?? match[3];
    const family = stainless ? "stainless steel" : match[6] ? "steel" : "aluminum";
    return material(match, family, stainless ?? match[4] ?? match[5] ?? match[6]);
  },
);

const introduced = behind(String.raw`\b(?:materials?|composition|made (?:of|from|with|in))[: ]{1,3}(?:[a-z-]{1,14} )?`);
/** The material is then what is worked on, left out, or part of another name. */
const disowned = behind(
  String.raw`\b(?:for|in|on|cuts?|cutting|no|non|without|not contain|cleaner|poison|faux|imitation|sheet(?= metal))[ -]`,
);
const otherThing = ahead(
  "[ -]?(?:free|cleaners?|polish|cutt(?:ers?|ing)|saws?|drills?|detectors?|glue|stain|primer|oil|nuts?(?<=pine nuts?)|candy|seeds?|" +
    "cathodes?|ingots?|firewood|pellets?|scrap|oxide|dioxide|sul(?:f|ph)ate|chloride|hydroxide|ore|mixers?|pumps?(?<=concrete pumps?)|working|shoots|scent|cement|" +
    "toed?|mid ?sole?|shank|cut(?<=steel.cut)|(?:gravel )?mix|pavement|bonding|arc|screen(?<=silk.screen)|stamps?(?<=rubber stamps?)|" +
    "fabricat\\w{2,4}|recycling|welding|machin\\w{2,4}|mills?|inject\\w{3}|mou?lding|stamping|plating|repair|surgery|contractors?)(?![a-z])",
);

/** The name of a tool or a treatment, which stands beside the material that it works on. */
const toolBefore = behind(
  String.raw`\b(?:(?:cutter|saw|cleaner|paint|polish|remover)s?|tools?(?= (?:flaring|shut)))\b(?! (?:blade|brush|roller|tray))[a-z &/]{1,28}`,
);
const toolAfter = ahead("(?: [a-z&]{1,10}){1,2} (?:cleaner|polish)\\b");

/** Whether a material in an offer is worked on, or is a food's wrapping or brand. */
function isNotOfGoods(text: string, { start, end }: Span): boolean {
  return toolBefore(text, start) !== null || toolAfter(text, end) !== null || isFood(text);
}

export const materials: Rule = rule(words(MATERIALS.source), (match, text, side) => {
  const { start, end } = spanOf(match);
  const isIntroduced = introduced(text, start) !== null;
  if (!isIntroduced && (disowned(text, start) || otherThing(text, end))) return undefined;
  if (side === "offer" && !isIntroduced && isNotOfGoods(text, { start, end })) return undefined;
  // `wooden pallets` and `steel` ask for a product, and most who sell it never state a material apart.
  const isPlain = side === "need" && (/^(?:wood(?:en)?|metal|plastic)$/i.test(match[0]) || text.trim() === match[0]);
  if (isPlain && !isIntroduced) return undefined;
  return material(match, MATERIALS.termOf(match[0]));
});

/** Purchasing catalogues write materials short and in capitals. */
const SHORT = new Vocabulary(`stainless steel=SS|SST; cast iron=CI; ductile iron=DI; brass=BRS;
  polypropylene plastic=PP; polyethylene plastic=PE; abs plastic=ABS; polyester=POLY`);

const namesShirt = oncePerText((text) => /shirt/i.test(text));

export const shortMaterials: Rule = rule(words(SHORT.source, "g"), (match, text, side) => {
  const isShortSleeved = match[0] === "SS" && namesShirt(text);
  return side === "offer" && !isShortSleeved && !isNotOfGoods(text, spanOf(match))
    ? material(match, SHORT.termOf(match[0]))
    : undefined;
});
