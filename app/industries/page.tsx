import type { ReactNode } from "react";
import { readAddress } from "@/components/navigator/address";
import { ServedNavigator } from "@/components/navigator/served-navigator";
import { type PageParameters, toSearchParams } from "@/lib/http/page-parameters";

export default async function Page({ searchParams }: { searchParams: Promise<PageParameters> }): Promise<ReactNode> {
  return <ServedNavigator address={readAddress("", toSearchParams(await searchParams))} />;
}
