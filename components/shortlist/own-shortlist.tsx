"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { Loading } from "@/components/ui/loading";
import { ListedCompanies } from "./listed-companies";
import { removeFromShortlist, useShortlist } from "./store";

export function OwnShortlist({ origin }: { origin: string }): ReactNode {
  const entries = useShortlist();
  if (!entries) return <Loading busy={false}>{undefined}</Loading>;
  if (entries.length === 0) {
    return (
      <div className="card px-5 py-12 text-center">
        <h2 className="font-semibold">Your shortlist is empty</h2>
        <p className="mt-1 mb-6 text-sm text-muted">
          Press Shortlist on a search result or a profile to compare suppliers here.
        </p>
        <Link href="/" prefetch={false} className="button">
          Search for suppliers
        </Link>
      </div>
    );
  }
  const slugs = entries.map(({ slug }) => slug);
  function clear(): void {
    if (confirm("Remove every company from your shortlist?")) removeFromShortlist(slugs);
  }
  return (
    <>
      <ListedCompanies slugs={slugs} origin={origin} own={entries} />
      <button type="button" className="link mt-4 cursor-pointer py-1 text-sm" onClick={clear}>
        Empty the shortlist
      </button>
    </>
  );
}
