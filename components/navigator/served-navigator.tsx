import type { ReactNode } from "react";
import { Preloaded } from "@/components/ui/preloaded";
import { outcomeOf } from "@/lib/http/outcome";
import { readQuery } from "@/lib/http/read-request";
import { nodeRequestSchema } from "@/lib/service/navigator/requests";
import { runningService } from "@/lib/service/running";
import { type Address, answerPaths } from "./address";
import { NavigatorPage } from "./navigator-page";

/** The navigator with its first answers made on the server, so that it reads without JavaScript. */
export async function ServedNavigator({ address }: { address: Address }): Promise<ReactNode> {
  const { navigator } = runningService();
  const paths = answerPaths(address);
  const query = `${new URLSearchParams({ sic: address.code, location: address.location })}`;
  const [tree, profile] = await Promise.all([
    outcomeOf(() => navigator.tree(readQuery(nodeRequestSchema, query).location)),
    outcomeOf(() => navigator.profile(readQuery(nodeRequestSchema, query))),
  ]);
  return (
    <Preloaded queryKey={[paths.tree]} data={tree}>
      <Preloaded queryKey={[paths.profile]} data={profile}>
        <NavigatorPage />
      </Preloaded>
    </Preloaded>
  );
}
