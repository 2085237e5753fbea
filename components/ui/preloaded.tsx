import { dehydrate, HydrationBoundary, QueryClient, type QueryKey } from "@tanstack/react-query";
import type { ReactNode } from "react";

interface Props {
  queryKey: QueryKey;
  data: unknown;
  children: ReactNode;
}

/** Hands an answer made on the server to the browser's query cache. */
export function Preloaded({ queryKey, data, children }: Props): ReactNode {
  const client = new QueryClient();
  client.setQueryData(queryKey, data);
  return <HydrationBoundary state={dehydrate(client)}>{children}</HydrationBoundary>;
}
