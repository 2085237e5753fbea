import Link from "next/link";
import { type ReactNode, useState } from "react";
import { SHORTLIST_CAP } from "@/lib/service/caps";
import type { CompanyView } from "@/lib/service/service";
import { addToShortlist, useShortlist } from "./store";

/** A link changes the visitor's own list only at this button, and then only adds to it. */
export function SharedNote({ companies }: { companies: CompanyView[] }): ReactNode {
  const own = useShortlist() ?? [];
  const [leftOut, setLeftOut] = useState(0);
  const fresh = companies.filter(({ slug }) => !own.some((entry) => entry.slug === slug));
  return (
    <div className="flex flex-wrap items-center justify-between gap-3 rounded-lg bg-tint px-4 py-3 text-sm">
      <p role="status">
        {fresh.length === 0
          ? "These are all on your own shortlist."
          : "This list came from a link, and is separate from your own."}{" "}
        {leftOut > 0 && `${leftOut} did not fit: a shortlist holds ${SHORTLIST_CAP}. `}
        <Link href="/shortlist" prefetch={false} className="link">
          See your shortlist
        </Link>
      </p>
      {fresh.length > 0 && (
        <button
          type="button"
          className="button"
          onClick={() => setLeftOut(addToShortlist(fresh.map(({ slug, name }) => ({ slug, name, sought: "" }))))}
        >
          Add {fresh.length} to my shortlist
        </button>
      )}
    </div>
  );
}
