import { type Decision, decideLink } from "@/lib/associations/links/decide";
import { type LinkList, type ListedLink, listLinks } from "@/lib/associations/links/list";
import { openDatabase } from "@/lib/db/database";
import { decisionSchema, type LinksRequest, linksRequestSchema } from "@/lib/service/associations/requests";
import { associationsService } from "@/lib/service/associations/service";
import { openDirectory } from "@/lib/service/open-directory";
import { readSettings } from "@/lib/settings";
import { parseParameters } from "@/lib/text/parameters";
import { plain } from "./terminal-text";

const DONE: Record<Decision["action"], string> = { pin: "Pinned", remove: "Removed", reset: "Reset" };

/** Only discovered links need the catalogue and the listings loaded. */
async function readLinks({ of, ...filter }: LinksRequest): Promise<LinkList> {
  if (of) {
    const directory = await openDirectory(readSettings());
    return associationsService(directory)
      .links({ of, ...filter })
      .finally(() => directory.database.close());
  }
  const database = await openDatabase(readSettings());
  return listLinks(database.prisma, filter).finally(() => database.close());
}

function describe({ first, second, state, strength, reason }: ListedLink): string[] {
  return [
    `${first.key} (${first.name}) and ${second.key} (${second.name})`,
    `  ${state}  ${strength.toFixed(2)}  ${reason}`,
  ].map(plain);
}

/** `eid links list [OF]` */
export async function listCommand({ json, ...options }: { json?: boolean }): Promise<void> {
  const request = parseParameters(linksRequestSchema, options);
  const list = await readLinks(request);
  if (json) return console.log(JSON.stringify(list, null, 2));
  const lines = list.links.flatMap(describe);
  if (list.total > list.links.length) lines.push(`${list.links.length} of ${list.total}; --offset shows others.`);
  const hint = request.of ? "" : ' "eid links list CODE" shows those found in the catalogue.';
  console.log(lines.join("\n") || `No links.${hint}`);
}

/** `eid links pin`, `remove` and `reset` */
export async function decideCommand(given: object): Promise<void> {
  const decision = parseParameters(decisionSchema, given);
  const database = await openDatabase(readSettings());
  await decideLink(database.prisma, decision).finally(() => database.close());
  console.log(plain(`${DONE[decision.action]} the link between ${decision.first} and ${decision.second}.`));
}
