"use client";

import { Bookmark } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { SHORTLIST_CAP } from "@/lib/service/caps";
import { recallSought, rememberSought, soughtIn } from "./sought";
import { addToShortlist, removeFromShortlist, useShortlist } from "./store";

export function ShortlistButton({ slug, name }: { slug: string; name: string }): ReactNode {
  const entries = useShortlist() ?? [];
  const isListed = entries.some((entry) => entry.slug === slug);
  const [wasRefused, setWasRefused] = useState(false);
  const sought = soughtIn(useSearchParams());
  useEffect(() => {
    if (sought) rememberSought(slug, sought);
  }, [slug, sought]);

  function toggle(): void {
    if (isListed) removeFromShortlist([slug]);
    else setWasRefused(addToShortlist([{ slug, name, sought: sought || recallSought(slug) }]) > 0);
  }

  return (
    <span className="inline-flex flex-wrap items-center gap-x-2 gap-y-1">
      <button
        type="button"
        aria-label={`Shortlist ${name}`}
        aria-pressed={isListed}
        onClick={toggle}
        className="chip cursor-pointer font-medium whitespace-nowrap aria-pressed:border-accent aria-pressed:bg-tint aria-pressed:text-accent"
      >
        <Bookmark size={15} fill={isListed ? "currentColor" : "none"} />
        Shortlist
      </button>
      {wasRefused && entries.length >= SHORTLIST_CAP && (
        <span role="alert" className="text-xs text-muted">
          Your shortlist is full at {SHORTLIST_CAP}. Remove one first.
        </span>
      )}
    </span>
  );
}
