import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Moment } from "@/components/editor/moment";
import { encodeAddress } from "@/components/shortlist/mailto";
import { Amendment } from "./amendment";
import { ItemEvidence, type ItemProps } from "./item-evidence";
import { KeyButton } from "./key-button";
import { KINDS } from "./kinds";
import { verdictOn } from "./use-queue";

export function ItemDetail(props: ItemProps): ReactNode {
  const { item, decide, submit } = props;
  const { kind, company, other, proposal, message, email } = item;
  const [isAmending, setAmending] = useState(false);
  const { accept, reject } = KINDS[kind];
  const amendable = proposal ?? (kind === "draft" && company?.profile);
  // Of a pair, the one that accepting would drop; of a submission, the listing that it may be about.
  const rival = other && (company ?? other);
  const canAccept = kind !== "place" && (kind !== "code" || company?.filings[0] !== undefined);

  if (isAmending && amendable) {
    return (
      <Amendment
        profile={amendable}
        saveLabel={accept}
        onSave={(profile) => submit({ action: "accept", profile })}
        onCancel={() => setAmending(false)}
      />
    );
  }
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        {canAccept && (
          <KeyButton shortcut="a" isMain onClick={() => decide(verdictOn(item, "accept"))}>
            {accept}
          </KeyButton>
        )}
        {rival && (
          <KeyButton shortcut="m" onClick={() => decide({ action: "accept", keepId: rival.id })}>
            {company ? "Merge, keeping the right" : "Update that listing instead"}
          </KeyButton>
        )}
        <KeyButton shortcut="r" onClick={() => decide({ action: "reject" })}>
          {reject}
        </KeyButton>
        {amendable && (
          <KeyButton shortcut="e" onClick={() => setAmending(true)}>
            Edit first
          </KeyButton>
        )}
        {company && !other && (
          <Link
            href={`/admin/companies/${company.id}`}
            prefetch={false}
            data-key="o"
            aria-keyshortcuts="o"
            className="link ml-1"
          >
            Open the company
          </Link>
        )}
      </div>
      {!company && other && (
        <p className="rounded-lg bg-tint px-3 py-2">
          It may be the same as{" "}
          <Link href={`/admin/companies/${other.id}`} prefetch={false} className="link">
            {other.name}
          </Link>
          {other.placeName && `, ${other.placeName}`} ({other.status}).
        </p>
      )}
      {message && <blockquote className="border-l-2 border-accent pl-3 whitespace-pre-line">{message}</blockquote>}
      <ItemEvidence {...props} />
      <p className="text-xs text-muted">
        Waiting since <Moment at={item.createdAt} />
        {email && (
          <>
            {" · Sent by "}
            <a href={`mailto:${encodeAddress(email)}`} className="link">
              {email}
            </a>
            , unverified
          </>
        )}
      </p>
    </>
  );
}
