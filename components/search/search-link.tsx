import type { ComponentProps, ReactNode } from "react";
import { recordChoice } from "@/components/associations/record-choice";
import { InPageLink } from "@/components/ui/in-page-link";
import type { Stop } from "./reformulation/trail";

type Props = ComponentProps<"a"> & { href: string };

interface StepProps extends Props {
  /** The steps that lead there. Left out, the present ones are carried along. */
  trail?: Stop[];
  /** The SIC code that following it chooses. */
  industry?: string;
}

/** Next passes the new address on to `useSearchParams` without asking the server for the page. */
export function showSearch(href: string, trail: Stop[] = history.state?.trail): void {
  if (href !== location.pathname + location.search) history.pushState({ trail }, "", href);
}

/** A link from the search page to another search. */
export function SearchLink({ trail, industry, ...props }: StepProps): ReactNode {
  function follow(): void {
    showSearch(props.href, trail);
    if (industry) recordChoice({ industry });
    // The link leaves with the old results, and the keyboard's focus would be lost with it.
    document.getElementById("main")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  return <InPageLink {...props} onFollow={follow} />;
}

/** A link to another view of the same search. It stays on the page, and so keeps the focus. */
export function ViewLink(props: Props): ReactNode {
  return <InPageLink {...props} onFollow={() => showSearch(props.href)} />;
}
