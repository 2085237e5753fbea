import { notFound, permanentRedirect } from "next/navigation";
import type { ReactNode } from "react";
import { navigatorHref, readAddress } from "@/components/navigator/address";
import { ServedNavigator } from "@/components/navigator/served-navigator";
import { type PageParameters, toSearchParams } from "@/lib/http/page-parameters";
import { runningService } from "@/lib/service/running";

interface Props {
  params: Promise<{ code: string }>;
  searchParams: Promise<PageParameters>;
}

export default async function Page({ params, searchParams }: Props): Promise<ReactNode> {
  const typed = (await params).code;
  const code = runningService().navigator.codeOf(typed);
  if (!code) notFound();
  const address = readAddress(code, toSearchParams(await searchParams));
  if (code !== typed) permanentRedirect(navigatorHref(address));
  return <ServedNavigator address={address} />;
}
