"use client";

import type { ReactNode } from "react";
import { ActionForm, TextField } from "@/components/admin/action-form";
import { useDecision } from "./use-decision";

export function PinForm(): ReactNode {
  const decide = useDecision();
  return (
    <ActionForm
      inline
      clears
      submit="Pin link"
      done="The link is pinned."
      action={({ first = "", second = "", reason }) => decide({ first, second, reason, action: "pin" })}
    >
      <TextField label="First" name="first" hint="A SIC code, or a company's page address" />
      <TextField label="Second" name="second" hint="Another of the same kind" />
      <TextField label="Reason" name="reason" hint="Optional; visitors see it" required={false} maxLength={200} />
    </ActionForm>
  );
}
