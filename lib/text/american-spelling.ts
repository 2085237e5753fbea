const ISE = /(?<=[a-z]{3})is(e[sdr]?|ers|ing|ations?)$/;

const REWRITES: [RegExp, string][] = [
  [/(col|flav|lab|harb|od|vap|arm|neighb|hum|fav|hon|behavi|parl|sav|vig)our/, "$1or"],
  [/(cent|met|lit|fib|theat|calib|lust|mit)re(s?|board|glass)$/, "$1er$2"],
  [/^(def|lic|off)ence/, "$1ense"],
  [/^(m|sm)ould/, "$1old"],
  [/sulph/, "sulf"],
  [/(an|orthop|p|h|arch)ae(sthe|di|m|ol)/, "$1e$2"],
  [/^(label|model|panel|travel|tunnel|level|counsel|enamel|fuel|signal|jewel)l(ing|ed|er|or)/, "$1$2"],
];

const WORDS = new Map(
  `aluminium:aluminum tyre:tire jewellery:jewelry grey:gray plough:plow pyjama:pajama programme:program cheque:check
  kerb:curb draught:draft catalogue:catalog analogue:analog woollen:woolen yoghurt:yogurt chilli:chili chillies:chilies
  aeroplane:airplane storey:story whisky:whiskey doughnut:donut carburettor:carburetor disc:disk cosy:cozy
  analyser:analyzer adaptor:adapter gage:gauge`
    .split(/\s+/)
    .flatMap((pair): [string, string][] => {
      const [british = "", american = ""] = pair.split(":");
      return [
        [british, american],
        [`${british}s`, `${american}s`],
      ];
    }),
);

/** Nearly all words fit no rule, and one test says so. */
const ANY_RULE = new RegExp([ISE, ...REWRITES.map(([pattern]) => pattern)].map(({ source }) => source).join("|"));

/** One spelling for a folded word. `isWord` keeps `-ise` where there is no `-ize`: `advertising`, `franchise`. */
export function americanSpelling(word: string, isWord: (word: string) => boolean): string {
  const listed = WORDS.get(word);
  if (listed || !ANY_RULE.test(word)) return listed ?? word;
  const withZ = word.replace(ISE, "iz$1");
  const spelled = withZ !== word && isWord(withZ) ? withZ : word;
  return REWRITES.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), spelled);
}
