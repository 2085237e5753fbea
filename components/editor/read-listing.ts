import { notFound } from "next/navigation";
import { outcomeOf } from "@/lib/http/outcome";
import type { Account } from "@/lib/http/permit";
import { idSchema } from "@/lib/service/editing/requests";
import type { Listing } from "@/lib/service/editing/views";
import { runningService } from "@/lib/service/running";
import { parseParameters } from "@/lib/text/parameters";

/** For a page. A company that the account may not see is as unknown as one that does not exist. */
export async function readListing(id: unknown, account: Account): Promise<Listing> {
  const { answer } = await outcomeOf(() =>
    runningService().editing.read(parseParameters(idSchema, { id }).id, account),
  );
  return answer ?? notFound();
}
