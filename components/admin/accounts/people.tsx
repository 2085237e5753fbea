"use client";

import Link from "next/link";
import { type ReactNode, useState } from "react";
import { Section } from "@/components/ui/section";
import type { UserView } from "@/lib/auth/users";
import { ActionButton } from "../action-button";
import { ActionForm, SelectField, TextField } from "../action-form";
import { useChange } from "../use-change";
import { ShownOnce } from "./shown-once";

interface Invitation {
  email: string;
  link: string;
}

type OnLink = (invitation: Invitation) => void;

function Actions({ user: { id, email, role, hasPassword }, onLink }: { user: UserView; onLink: OnLink }): ReactNode {
  const change = useChange();
  const path = `/api/admin/accounts/${id}`;
  const otherRole = role === "admin" ? "editor" : "admin";
  const reset = hasPassword ? "Reset password" : "New link";
  return (
    <>
      {role !== "company" && (
        <ActionButton
          label={`Make ${otherRole}: ${email}`}
          confirm={`Make ${email} an ${otherRole}?`}
          action={() => change(`${path}/role`, { method: "PUT", body: { role: otherRole } })}
        >
          Make {otherRole}
        </ActionButton>
      )}
      <ActionButton
        label={`${reset}: ${email}`}
        confirm={hasPassword ? `Sign ${email} out, and stop the present password from working?` : undefined}
        action={async () => onLink({ email, ...(await change<{ link: string }>(`${path}/reset`, { method: "POST" })) })}
      >
        {reset}
      </ActionButton>
      <ActionButton
        label={`Remove: ${email}`}
        confirm={`Remove the account of ${email}?`}
        action={() => change(path, { method: "DELETE" })}
      >
        Remove
      </ActionButton>
    </>
  );
}

function NewAccount({ company, onLink }: { company?: string; onLink: OnLink }): ReactNode {
  const change = useChange();
  const firstRole = company ? "company" : "editor";
  const [role, setRole] = useState(firstRole);
  async function add(body: Record<string, string>): Promise<void> {
    const { link } = await change<{ link: string }>("/api/admin/accounts", { method: "POST", body });
    onLink({ email: body.email ?? "", link });
    setRole(firstRole);
  }
  return (
    <ActionForm action={add} submit="Add account" inline clears>
      <TextField label="E-mail" name="email" type="email" autoComplete="off" />
      <SelectField label="Role" name="role" defaultValue={firstRole} onChange={({ target }) => setRole(target.value)}>
        <option value="editor">Editor</option>
        <option value="admin">Admin</option>
        <option value="company">Company</option>
      </SelectField>
      {role === "company" && (
        <TextField
          label="Company's page"
          name="company"
          defaultValue={company}
          hint="Paste its address, such as /companies/acme."
        />
      )}
    </ActionForm>
  );
}

interface Props {
  users: UserView[];
  ownId: string;
  /** Begins the links. */
  origin: string;
  /** The slug of a company to offer an account to. */
  company?: string;
}

export function People({ users, ownId, origin, company }: Props): ReactNode {
  const [invitation, setInvitation] = useState<Invitation>();
  return (
    <Section title="People">
      <NewAccount company={company} onLink={setInvitation} />
      {invitation && (
        <ShownOnce key={invitation.link} label="One-time link" secret={origin + invitation.link}>
          Send this link to <b>{invitation.email}</b>, to choose a password. It works once, within a week, and is not
          shown again.
        </ShownOnce>
      )}
      <ul aria-label="Accounts" className="divide-y divide-line">
        {users.map((user) => (
          <li key={user.id} className="flex flex-wrap items-center gap-2 py-3 text-sm last:pb-0">
            <div className="grow max-md:w-full">
              <p className="font-medium">{user.email}</p>
              <p className="text-muted">
                <span className="capitalize">{user.role}</span>
                {user.company && (
                  <>
                    {" · "}
                    <Link href={`/admin/companies/${user.company.id}`} prefetch={false} className="link">
                      {user.company.name}
                    </Link>
                  </>
                )}
                {user.id === ownId && " · you"}
                {!user.hasPassword && " · has not chosen a password yet"}
              </p>
            </div>
            {user.id === ownId ? (
              <Link href="/admin/password" prefetch={false} className="chip">
                Change password
              </Link>
            ) : (
              <Actions user={user} onLink={setInvitation} />
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
