import type { ComponentProps, ReactNode } from "react";
import { InPageLink } from "@/components/ui/in-page-link";
import { useAddress } from "./use-address";

/** A link to another node, with the place and the view kept. */
export function IndustryLink({ code, ...anchor }: ComponentProps<"a"> & { code: string }): ReactNode {
  const { hrefWith, pick } = useAddress();
  function follow(): void {
    pick(code);
    // The link leaves with the old node, and the keyboard's focus would be lost with it.
    document.getElementById("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  return <InPageLink {...anchor} href={hrefWith({ code })} onFollow={follow} />;
}
