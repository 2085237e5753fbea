import Link from "next/link";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { adminFetch } from "@/components/admin/admin-fetch";
import { Section } from "@/components/ui/section";
import type { Role } from "@/lib/http/permit";
import type { Listing } from "@/lib/service/editing/views";
import { actOn } from "./actions";
import { ACTION_LABELS, actionsFor, isGone } from "./bulk-actions";
import { labelOf } from "./field-labels";
import { StatusBadge } from "./status-badge";

interface Props {
  listing: Listing;
  role: Role;
  onChanged(): Promise<void>;
}

function Whereabouts({ listing: { slug, status, mergedIntoId }, role }: Props): ReactNode {
  const [href, label] =
    status === "published"
      ? [`/companies/${slug}`, "View its page"]
      : [role !== "company" && mergedIntoId && `/admin/companies/${mergedIntoId}`, "Open the company that was kept"];
  if (!href) return <span className="text-muted">Buyers cannot see it.</span>;
  return (
    <Link href={href} prefetch={false} className="link">
      {label}
    </Link>
  );
}

export function ListingPanel(props: Props): ReactNode {
  const { listing, role, onChanged } = props;
  const { id, status } = listing;
  const corrected = listing.correctedFields.filter((field) => field !== "status");
  const release = (): Promise<void> => adminFetch(`/api/admin/companies/${id}/corrections`, { method: "DELETE" });
  return (
    <Section title="Listing">
      <p aria-live="polite" className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm">
        <StatusBadge status={status} />
        <Whereabouts {...props} />
      </p>
      {role !== "company" && (
        <div className="flex flex-wrap gap-2">
          {actionsFor([status]).map((action) => (
            <ActionButton key={action} action={() => actOn([id], action).then(onChanged)} className="chip px-2.5">
              {ACTION_LABELS[action]}
            </ActionButton>
          ))}
        </div>
      )}
      {role === "admin" && !isGone(status) && (
        <Link href={`/admin/accounts?company=${id}`} prefetch={false} className="link block text-sm">
          Give this company an account
        </Link>
      )}
      {role !== "company" && !isGone(status) && corrected.length > 0 && (
        <div className="border-t border-line pt-3 text-xs text-muted">
          No import overwrites what was set by hand: {corrected.map(labelOf).join(", ")}.{" "}
          <ActionButton action={() => release().then(onChanged)} className="link">
            Let imports change these
          </ActionButton>
        </div>
      )}
    </Section>
  );
}
