"use client";

import type { ReactNode } from "react";
import { EidError } from "@/lib/errors";
import { SHORTEST_PASSWORD } from "@/lib/service/caps";
import { ActionForm, TextField } from "../action-form";
import { adminFetch } from "../admin-fetch";

function NewPassword({ label }: { label: string }): ReactNode {
  const input = { type: "password", autoComplete: "new-password" };
  return (
    <>
      <TextField label={label} name="password" hint={`At least ${SHORTEST_PASSWORD} characters.`} {...input} />
      <TextField label="Type it again" name="again" {...input} />
    </>
  );
}

async function sendNewPassword(path: string, { again, ...body }: Record<string, string>): Promise<void> {
  if (again !== body.password) throw new EidError("invalid_request", "The two passwords differ.");
  await adminFetch(path, { method: "POST", body });
}

export function SignInForm(): ReactNode {
  async function signIn(body: Record<string, string>): Promise<void> {
    await adminFetch("/api/admin/sign-in", { method: "POST", body });
    // The page sends an account on to where it was going.
    window.location.reload();
  }
  return (
    <ActionForm action={signIn} submit="Sign in">
      <TextField label="E-mail" name="email" type="email" autoComplete="username" />
      <TextField label="Password" name="password" type="password" autoComplete="current-password" />
    </ActionForm>
  );
}

/** With no `email`, it makes the first admin. */
export function SetupForm({ token, email }: { token: string; email?: string }): ReactNode {
  async function setUp(values: Record<string, string>): Promise<void> {
    await sendNewPassword("/api/admin/setup", { ...values, token });
    window.location.replace("/admin");
  }
  return (
    <ActionForm action={setUp} submit={email ? "Set password" : "Create admin account"}>
      <TextField
        label="E-mail"
        name="email"
        type="email"
        autoComplete="username"
        defaultValue={email}
        readOnly={Boolean(email)}
      />
      <NewPassword label="Password" />
    </ActionForm>
  );
}

export function ChangePasswordForm(): ReactNode {
  return (
    <ActionForm
      action={(values) => sendNewPassword("/api/admin/password", values)}
      submit="Change password"
      done="Your password is changed, and you are signed out everywhere else."
      clears
    >
      <TextField label="Current password" name="current" type="password" autoComplete="current-password" />
      <NewPassword label="New password" />
    </ActionForm>
  );
}
