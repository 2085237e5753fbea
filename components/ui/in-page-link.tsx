"use client";

import type { ComponentProps, MouseEvent, ReactNode } from "react";

interface Props extends ComponentProps<"a"> {
  href: string;
  onFollow(): void;
}

/** A real link, for new tabs and for browsers without JavaScript, that a plain click follows without a page load. */
export function InPageLink({ href, onFollow, ...anchor }: Props): ReactNode {
  function follow(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    onFollow();
  }
  return <a {...anchor} href={href} onClick={follow} />;
}
