import { ArrowLeftRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Meter } from "@/components/ui/meter";
import { formatCount } from "@/components/ui/numbers";
import type { LinkList as Links, ListedLink, NamedEnd } from "@/lib/associations/links/list";
import type { LinksRequest } from "@/lib/service/associations/requests";
import { LinkActions } from "./link-actions";
import { linksHref } from "./links-address";

function End({ subject, end }: { subject: ListedLink["subject"]; end: NamedEnd }): ReactNode {
  return (
    <Link href={linksHref({ of: end.key })} prefetch={false} className="font-medium hover:text-accent hover:underline">
      {subject === "industry" && <span className="text-muted tabular-nums">{end.key} </span>}
      {end.name}
    </Link>
  );
}

function Row({ link }: { link: ListedLink }): ReactNode {
  const { subject, first, second, state, strength, reason } = link;
  return (
    <li className="grid grid-cols-1 items-center gap-x-4 gap-y-2 px-5 py-3 sm:grid-cols-[minmax(0,1fr)_10rem]">
      <div className="space-y-1 text-sm">
        <p>
          <End subject={subject} end={first} />
          <ArrowLeftRight size={14} role="img" aria-label="and" className="mx-2 inline text-muted" />
          <End subject={subject} end={second} />
        </p>
        <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-muted">
          <span className="badge capitalize">{state}</span>
          {state !== "removed" && <Meter value={strength} label={`Strength ${strength.toFixed(2)}`} />}
          {reason}
        </p>
      </div>
      <LinkActions link={link} />
    </li>
  );
}

export function LinkList({ list: { total, links }, request }: { list: Links; request: LinksRequest }): ReactNode {
  const { of, state, limit, offset } = request;
  if (links.length === 0) {
    return (
      <p className="card p-10 text-center text-sm text-muted">
        {of || state || offset
          ? "There are no such links."
          : "Nothing has been learned, pinned or removed yet. Enter a SIC code to see the links found in the catalogue."}
      </p>
    );
  }
  return (
    <>
      <ul aria-label="Links" className="card divide-y divide-line">
        {links.map((link) => (
          <Row key={`${link.subject} ${link.first.key} ${link.second.key}`} link={link} />
        ))}
      </ul>
      {total > links.length && (
        <nav aria-label="Pages" className="flex items-center gap-2">
          <p className="grow text-sm text-muted">
            {formatCount(offset + 1)}–{formatCount(offset + links.length)} of {formatCount(total)}
          </p>
          {offset > 0 && (
            <Link rel="prev" href={linksHref({ ...request, offset: Math.max(0, offset - limit) })} className="chip">
              Previous
            </Link>
          )}
          {offset + limit < total && (
            <Link rel="next" href={linksHref({ ...request, offset: offset + limit })} className="chip">
              Next
            </Link>
          )}
        </nav>
      )}
    </>
  );
}
