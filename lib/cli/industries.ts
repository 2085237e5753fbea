import { EidError } from "@/lib/errors";
import type { CountedTree, Neighbour } from "@/lib/navigator/answers";
import { jumpRequestSchema } from "@/lib/service/navigator/requests";
import { type NavigatorService, navigatorService } from "@/lib/service/navigator/service";
import { openDirectory } from "@/lib/service/open-directory";
import { readSettings } from "@/lib/settings";
import { parseParameters } from "@/lib/text/parameters";
import { plain } from "./terminal-text";

interface Listing {
  answer: object;
  sections: Record<string, (Neighbour & { reason?: string })[]>;
}

/** What can only be meant as a SIC code is refused when there is none such, not guessed at. */
const CODE = /^(?:[a-z]|\d{1,4})$/i;

async function lookUp(navigator: NavigatorService, tree: CountedTree, q: string, location: string): Promise<Listing> {
  if (!q) return { answer: tree, sections: { Divisions: tree.nodes.filter(({ parent }) => !parent) } };
  if (!CODE.test(q)) {
    const answer = navigator.jump({ q, location });
    if (answer.destinations.length > 0) return { answer, sections: { Industries: answer.destinations } };
    throw new EidError("not_found", `No industry matches "${plain(q)}". Try a more general word.`);
  }
  const node = await navigator.node(q, location);
  const { broader, narrower, related } = node;
  return {
    answer: node,
    sections: { SIC: [node], Broader: broader ? [broader] : [], Narrower: narrower, Related: related },
  };
}

function describe({ sections }: Listing, { companyCount, place, nodes }: CountedTree): string[] {
  const count = (companies: number): string => companies.toLocaleString("en-US");
  const row = ({ code, title, companyCount, reason }: Listing["sections"][string][number]): string => {
    const concentration = nodes.find((node) => node.code === code)?.concentration;
    const quotient = place ? `${concentration?.toFixed(2) ?? "-"}×`.padStart(8) : "";
    return `  ${code.padEnd(4)} ${count(companyCount).padStart(9)}${quotient}  ${title}${reason ? ` (${reason})` : ""}`;
  };
  return [
    `Companies in ${place?.name ?? "the directory"}: ${count(companyCount)}`,
    ...(place ? [...place.notes, "× compares an industry's share there with its share in the whole directory."] : []),
    ...Object.entries(sections).flatMap(([title, rows]) => (rows.length > 0 ? ["", title, ...rows.map(row)] : [])),
  ];
}

/** `eid industries [CODE]`. */
export async function industriesCommand(
  words: string[],
  options: { location?: string; json?: boolean },
): Promise<void> {
  const { q, location } = parseParameters(jumpRequestSchema, { q: words.join(" "), location: options.location });
  const directory = await openDirectory(readSettings());
  try {
    const navigator = navigatorService(directory);
    const tree = navigator.tree(location);
    if (tree.place && !tree.place.name) {
      const near = tree.place.alternatives.map(({ label }) => label).join("; ");
      const cure = near ? `Did you mean: ${near}?` : "Give a city, a region or a country.";
      throw new EidError("invalid_request", plain([...tree.place.notes, cure].join(" ")));
    }
    const listing = await lookUp(navigator, tree, q, location);
    console.log(options.json ? JSON.stringify(listing.answer, null, 2) : describe(listing, tree).map(plain).join("\n"));
  } finally {
    await directory.database.close();
  }
}
