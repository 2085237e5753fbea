import { join } from "node:path";
import { rankGrounds } from "@/lib/associations/rank";
import { catalogGrounds } from "@/lib/associations/static/catalog-grounds";
import { loadCatalog } from "@/lib/catalog/catalog";
import type { ReferenceData } from "@/lib/catalog/heading";
import type { SicTree } from "@/lib/catalog/sic-tree";
import { Engine } from "@/lib/matching/engine";
import { readPackFolder } from "@/lib/reference/folder";
import { markdownTable, withInterval } from "./markdown";
import type { DataFolder } from "./sets";

type CrossReference = ReferenceData["crossReferences"][number];
type Related = (code: string) => string[];

const TOP = 10;

/** The weights were chosen on the industries of even-numbered groups. The others are reported. */
function isHeldOut({ fromCode }: CrossReference): boolean {
  return Number(fromCode.slice(0, 3)) % 2 === 1;
}

/** The packs without the cross-references, and without the descriptions, whose sentences hold them. */
function hidingCrossReferences(packs: ReferenceData): ReferenceData {
  return { ...packs, crossReferences: [], descriptions: packs.descriptions.map((each) => ({ ...each, text: "" })) };
}

function discovered(engine: Engine, leftOut: readonly string[] = []): Related {
  return (code) => {
    const grounds = catalogGrounds(engine, code).filter(({ kind }) => !leftOut.includes(kind));
    return rankGrounds(engine.parts.catalog.sic, code, grounds).map((association) => association.code);
  };
}

/** The other industries under an ancestor, the nearest by group and then by number first. */
function neighbours(sic: SicTree, stepsUp: number): Related {
  return (code) => {
    const distance = (other: string): number =>
      Math.abs(Number(other) - Number(code)) + (other.slice(0, 3) === code.slice(0, 3) ? 0 : 10);
    return sic
      .industriesUnder(sic.lineage(code)[stepsUp]?.code ?? "")
      .map((industry) => industry.code)
      .filter((other) => other !== code)
      .sort((a, b) => distance(a) - distance(b));
  };
}

/** 1 for each reference that is found. One to a group or a major group is found by any node inside it. */
function found(references: readonly CrossReference[], related: Related): number[] {
  return references.map(({ fromCode, toCode }) =>
    Number(
      related(fromCode)
        .slice(0, TOP)
        .some((code) => code.startsWith(toCode)),
    ),
  );
}

/** What share of the manual's hidden cross-references is among an industry's ten strongest related terms. */
export async function evaluateAssociations(folder: DataFolder): Promise<{ table: string }> {
  const { sic } = loadCatalog();
  const packs = await readPackFolder(join(folder.path, "reference/packs"));
  const references = packs.crossReferences.filter((each) => isHeldOut(each) && sic.node(each.toCode));
  const distant = references.filter(({ fromCode, toCode }) => fromCode.slice(0, 2) !== toCode.slice(0, 2));
  const [builtIn, withPacks] = [new Engine(), new Engine(hidingCrossReferences(packs))];
  const methods: [string, Related][] = [
    ["Siblings only", neighbours(sic, 1)],
    ["The ten nearest in the tree", neighbours(sic, 3)],
    ["EID, built-in catalogue", discovered(builtIn)],
    ["EID, packs", discovered(withPacks)],
    ["EID, packs, without the supply table", discovered(withPacks, ["supplier", "customer"])],
    ["EID, packs, without shared NAICS codes", discovered(withPacks, ["same-naics"])],
  ];
  const count = (related: Related): number => found(references, related).filter(Boolean).length;
  const baseline = count(neighbours(sic, 1));
  return {
    table: markdownTable(
      [
        "Related terms",
        `Found of ${references.length} references`,
        "Times the siblings",
        `Found of the ${distant.length} to another major group`,
      ],
      methods.map(([name, related]) => [
        name,
        withInterval(found(references, related)),
        (count(related) / baseline).toFixed(2),
        withInterval(found(distant, related)),
      ]),
    ),
  };
}
