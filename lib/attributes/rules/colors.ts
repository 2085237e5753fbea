import { ahead, behind, matches, spanOf, Vocabulary, words } from "../patterns";
import { isFood } from "./foods";
import { type Rule, termFinding } from "./rule";

/** A shade ends in the name of its colour, so that `navy` is seen to be `blue`. */
const COLORS =
  new Vocabulary(`navy blue=navy(?: blue)?; lime green=lime green; olive green=olive (?:green|drab); off white=off[ -]white;
  black=black|blk; white=white|wht; gray=gr[ae]y|gry; red; blue=blue|blu; green=green|grn; yellow=yellow|ylw; orange; brown=brown|brn; purple;
  pink; beige; khaki; tan; maroon; burgundy; teal; turquoise; violet; magenta; cyan; ivory; silver; gold; clear=clear|transparent|colou?rless;
  amber; charcoal; lime; cream; natural`);

const COLOR = words(
  String.raw`(?:(?:light|dark|pale|bright|royal|sky|forest|matte?|gloss|safety|fluorescent|hi-vis) )?(${COLORS.source})|(ral ?\d{4}|pantone \d{3,4})`,
);
const introduction = behind(String.raw`\bcolou?r(?:s|ed)?(?: ?[:=-]| is)? ?`);
const listed = behind(String.raw`\bcolou?rs?\b[^.;¦]{1,60}`);
const closing = ahead("(?: in)?[ -]colou?r(?:ed)?\\b(?! ?:)");
const inBefore = behind("\\bin ");
const beforeWord = ahead("[ -](?!(?:and|or|only|with|finish)\\b)[a-z]");
/** Things first, colours second. */
const THINGS = /^(?:silver|gold|clear|amber|charcoal|lime|cream|natural|ivory|orange)$/i;
const NEVER_ALONE = /^(?:cream|natural|charcoal|lime|gold)$/i;
/** After a colour, these make the name of a kind of goods. */
const kind = ahead(
  " (?:pepper(?:corn)?|tea|rice|sugar|bean|coffee|wine|vinegar|oak|pine|cedar|maize|corn|wheat|lentil|pea|onion|olive|chil+[iy]|chocolate|cheese|" +
    "truffle|bread|flour|grape|apple|cherr(?:y|ie)|berr(?:y|ie)|currant|sesame|chia|mustard|meat|fish|tuna|snapper|shrimp|egg|juice|peel|oil|flavor|blossom|spirit|" +
    "cement|iron|liquor|mountain|forest|bull|diamond|cross|gram|garlic|salt|curry|walnut|ginseng|kidney|quinoa|nitrate|ore|plat(?:ed|ing)|street|avenue|road|hat(?<=red hat)|& decker)(?:e?s)?\\b",
);
const figurative = ahead(" (?:label|energy|building|goods|box testing)");
const kindBefore = behind("\\b(?:carbon|egg|titanium|methylene|mandarin|blood) ");

export const colors: Rule = (text, side) => {
  const found = matches(COLOR, text);
  return found.flatMap((match) => {
    const { start, end } = spanOf(match);
    const before = introduction(text, start)?.[1];
    const after = closing(text, end)?.[0];
    const isStated = before !== undefined || after !== undefined || listed(text, start) !== null;
    if (!isStated) {
      if (NEVER_ALONE.test(match[1] ?? "") || kindBefore(text, start)) return [];
      const isThing = THINGS.test(match[0]);
      if (isThing && side === "need" && !inBefore(text, start)) return [];
      if (/^(?:silver|orange|clear)$/i.test(match[0]) && beforeWord(text, end) && !/^[A-Z]+$/.test(match[0])) return [];
      if (figurative(text, end)) return [];
      if (side === "offer" && (kind(text, end) || isFood(text))) return [];
    }
    const term = match[1] ? COLORS.termOf(match[1]) : match[0].toUpperCase().replace(/^RAL(?=\d)/, "RAL ");
    const span = { start: start - (before?.length ?? 0), end: end + (after?.length ?? 0) };
    const isOfKind = kind(text, end) !== null;
    const isSole =
      side === "offer" ? found.length === 1 && isStated && !/colou?rs|other|custom/i.test(text) : !isOfKind;
    const isApart = isStated || (inBefore(text, start) !== null && !beforeWord(text, end));
    return [{ ...termFinding("color", span, { term, isSole }), namesProduct: !isApart }];
  });
};
