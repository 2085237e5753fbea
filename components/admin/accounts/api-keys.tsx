"use client";

import { type ReactNode, useState } from "react";
import { Section } from "@/components/ui/section";
import type { KeyView } from "@/lib/auth/api-keys";
import { ActionButton } from "../action-button";
import { ActionForm, SelectField, TextField } from "../action-form";
import { useChange } from "../use-change";
import { ShownOnce } from "./shown-once";

export function ApiKeys({ keys }: { keys: KeyView[] }): ReactNode {
  const change = useChange();
  const [made, setMade] = useState<string>();
  async function create(body: Record<string, string>): Promise<void> {
    setMade((await change<{ key: string }>("/api/admin/keys", { method: "POST", body })).key);
  }
  return (
    <Section title="API keys">
      <p className="text-sm text-muted">
        A key lets another program write to the directory. Send it as <code>Authorization: Bearer KEY</code>.
      </p>
      <ActionForm action={create} submit="Create key" inline clears>
        <TextField
          label="Key name"
          name="name"
          autoComplete="off"
          hint="What uses it. A company's history shows this."
        />
        <SelectField label="Acts as" name="role">
          <option value="editor">Editor</option>
          <option value="admin">Admin</option>
        </SelectField>
      </ActionForm>
      {made && keys.some(({ start }) => made.startsWith(start)) && (
        <ShownOnce key={made} label="New API key" secret={made}>
          Copy this key now. It is not shown again.
        </ShownOnce>
      )}
      <ul aria-label="Keys" className="divide-y divide-line empty:hidden">
        {keys.map(({ id, name, role, start, lastUsedAt }) => (
          <li key={id} className="flex flex-wrap items-center gap-2 py-3 text-sm last:pb-0">
            <div className="min-w-0 flex-1">
              <p className="font-medium">{name}</p>
              <p className="text-muted">
                <span className="capitalize">{role}</span> · <code>{start}…</code> ·{" "}
                {lastUsedAt ? `last used ${lastUsedAt.toISOString().slice(0, 10)}` : "never used"}
              </p>
            </div>
            <ActionButton
              label={`Revoke: ${name}`}
              confirm={`Revoke “${name}”? Whatever uses it stops working at once.`}
              action={() => change(`/api/admin/keys/${id}`, { method: "DELETE" })}
            >
              Revoke
            </ActionButton>
          </li>
        ))}
      </ul>
    </Section>
  );
}
