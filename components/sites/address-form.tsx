"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useId } from "react";
import { ActionForm } from "@/components/admin/action-form";
import { useChange } from "@/components/admin/use-change";

export function AddressForm(): ReactNode {
  const router = useRouter();
  const change = useChange();
  const id = useId();
  async function start(body: Record<string, string>): Promise<void> {
    const started = await change<{ id: number }>("/api/admin/sites", { method: "POST", body });
    router.push(`/admin/sites/${started.id}`);
  }
  return (
    <div className="card p-5">
      <ActionForm action={start} submit="Read the sites">
        <div className="space-y-1">
          <label htmlFor={id} className="block text-sm font-medium">
            Web addresses
          </label>
          <textarea
            id={id}
            name="addresses"
            required
            rows={8}
            spellCheck={false}
            autoCapitalize="none"
            placeholder={"www.example.com\nhttps://example.org/en/"}
            aria-describedby={`${id}-hint`}
            className="field block px-3 py-2"
          />
          <p id={`${id}-hint`} className="text-xs text-muted">
            One a line; a column pasted from a spreadsheet will do. The home, about, contact and product pages are read,
            as far as the site’s robots.txt allows.
          </p>
        </div>
      </ActionForm>
    </div>
  );
}
