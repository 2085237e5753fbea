import type { ComponentProps, ReactNode } from "react";
import { InPageLink } from "@/components/ui/in-page-link";

/** Next passes the new address on to `useSearchParams` without asking the server for the page. */
export function showSearch(href: string): void {
  if (href !== location.pathname + location.search) history.pushState(null, "", href);
}

/** A link from the search page to another search. */
export function SearchLink(props: ComponentProps<"a"> & { href: string }): ReactNode {
  function follow(): void {
    showSearch(props.href);
    // The link leaves with the old results, and the keyboard's focus would be lost with it.
    document.getElementById("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  return <InPageLink {...props} onFollow={follow} />;
}
