"use client";

import { type DefaultOptions, keepPreviousData, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";

const defaultOptions: DefaultOptions = {
  queries: {
    placeholderData: keepPreviousData,
    staleTime: 10_000,
    retry: 1,
    refetchOnWindowFocus: false,
    // A directory on this machine answers even when the browser believes that it is offline.
    networkMode: "always",
  },
};

export function QueryProvider({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(() => new QueryClient({ defaultOptions }));
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
