import Form from "next/form";
import Link from "next/link";
import type { ReactNode } from "react";
import { LINK_STATES } from "@/lib/service/associations/requests";
import { type LinksView, linksHref } from "./links-address";

export function LinkFilters({ of, state }: LinksView): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-3">
      <nav aria-label="Kinds of link" className="flex flex-wrap gap-2">
        {[undefined, ...LINK_STATES].map((each) => (
          <Link
            key={each ?? "all"}
            href={linksHref({ of, state: each })}
            aria-current={each === state ? "page" : undefined}
            className="chip capitalize aria-[current]:border-accent aria-[current]:bg-tint aria-[current]:text-accent"
          >
            {each ?? "all"}
          </Link>
        ))}
      </nav>
      <Form action="/admin/links" className="flex grow gap-2 sm:max-w-md">
        <input
          key={of}
          type="search"
          name="of"
          defaultValue={of}
          aria-label="SIC code or company page address"
          placeholder="SIC code or company address"
          className="field h-10 min-w-0 px-3"
        />
        <button type="submit" className="chip cursor-pointer whitespace-nowrap">
          Show links
        </button>
      </Form>
    </div>
  );
}
