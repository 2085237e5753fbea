"use client";

import { Send } from "lucide-react";
import { type ReactNode, useEffect, useId, useState } from "react";
import { supplierCount } from "@/components/ui/numbers";
import { Section } from "@/components/ui/section";
import type { CompanyView } from "@/lib/service/service";
import { draftEnquiries, isNeedCut } from "./mailto";
import { recallSought } from "./sought";
import { useShortlist } from "./store";

type Supplier = Pick<CompanyView, "slug" | "name" | "email" | "contactsWithheld">;

/** The searches that led to these suppliers, a line each. */
function useSought(suppliers: Supplier[]): string {
  const entries = useShortlist();
  const [sought, setSought] = useState("");
  useEffect(() => {
    const searches = suppliers.map(
      ({ slug }) => entries?.find((entry) => entry.slug === slug)?.sought || recallSought(slug),
    );
    setSought([...new Set(searches)].filter(Boolean).join("\n"));
  }, [suppliers, entries]);
  return sought;
}

function LeftOut({ why, suppliers }: { why: string; suppliers: Supplier[] }): ReactNode {
  if (suppliers.length === 0) return null;
  return (
    <p className="text-sm text-muted">
      {why} <span className="text-ink">{suppliers.map(({ name }) => name).join("; ")}</span>
    </p>
  );
}

export function Enquiry({ suppliers }: { suppliers: Supplier[] }): ReactNode {
  const id = useId();
  const sought = useSought(suppliers);
  const [typed, setTyped] = useState<string>();
  const need = typed ?? sought;
  const drafts = draftEnquiries(
    suppliers.flatMap(({ email }) => email ?? []),
    need,
  );
  return (
    <Section title="Enquiry">
      {drafts.length > 0 && (
        <>
          <div className="space-y-1">
            <label htmlFor={id} className="block text-sm font-medium">
              What you need
            </label>
            <textarea
              id={id}
              rows={3}
              value={need}
              onChange={(event) => setTyped(event.target.value)}
              placeholder="Product, specification, quantity"
              className="field block px-3 py-2"
            />
          </div>
          {drafts.map(({ href, recipients }, position) => (
            <a key={href} href={href} className="button w-full">
              <Send size={16} />
              {suppliers.length === 1 ? "Write an enquiry" : `Write to ${supplierCount(recipients)}`}
              {drafts.length > 1 && ` (${position + 1} of ${drafts.length})`}
            </a>
          ))}
          <p aria-live="polite" className="text-xs text-muted">
            Opens a draft in your mail program.
            {drafts.some(({ recipients }) => recipients > 1) && " Suppliers are in Bcc and do not see each other."}
            {isNeedCut(need) && " Your text is too long for a link and is cut short: paste the rest into the draft."}
          </p>
        </>
      )}
      <LeftOut
        why="No e-mail address is listed for"
        suppliers={suppliers.filter(({ email, contactsWithheld }) => !email && !contactsWithheld)}
      />
      <LeftOut
        why="The daily limit hides the contact details of"
        suppliers={suppliers.filter(({ contactsWithheld }) => contactsWithheld)}
      />
    </Section>
  );
}
