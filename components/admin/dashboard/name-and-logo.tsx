"use client";

import { useMutation } from "@tanstack/react-query";
import type { ChangeEvent, ReactNode } from "react";
import { Logo, useBranding } from "@/components/ui/branding";
import { Section } from "@/components/ui/section";
import { LOGO_KILOBYTES } from "@/lib/service/caps";
import { ActionButton } from "../action-button";
import { ActionForm, Failure, TextField } from "../action-form";
import { useChange } from "../use-change";

const PATH = "/api/admin/dashboard";

export function NameAndLogo(): ReactNode {
  const { name, logo } = useBranding();
  const change = useChange();
  const upload = useMutation({
    networkMode: "always",
    async mutationFn(body: File): Promise<void> {
      if (body.size > LOGO_KILOBYTES * 1024) throw new Error(`The logo must be at most ${LOGO_KILOBYTES} kB.`);
      await change(`${PATH}/logo`, { method: "PUT", body });
    },
  });
  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    if (target.files?.[0]) upload.mutate(target.files[0]);
    target.value = "";
  }
  return (
    <>
      <Section title="Name">
        <ActionForm
          action={(body) => change(`${PATH}/name`, { method: "PUT", body })}
          submit="Save name"
          done="Saved."
          inline
        >
          <TextField
            label="Directory name"
            name="name"
            defaultValue={name ?? ""}
            placeholder="EID"
            required={false}
            hint="Shown at the top of every page, and in its title."
          />
        </ActionForm>
      </Section>
      <Section title="Logo">
        <p className="text-sm text-muted">
          PNG, JPEG or WebP, up to {LOGO_KILOBYTES} kB. It is shown 32 pixels high, beside the name.
        </p>
        <div className="flex flex-wrap items-center gap-3">
          {logo && <Logo src={logo} />}
          <label className="chip cursor-pointer outline-offset-2 outline-accent has-focus-visible:outline-2">
            {upload.isPending ? "Uploading…" : "Choose a picture"}
            <input type="file" accept="image/png,image/jpeg,image/webp" onChange={choose} className="sr-only" />
          </label>
          {logo && <ActionButton action={() => change(`${PATH}/logo`, { method: "DELETE" })}>Remove logo</ActionButton>}
          {upload.error && <Failure>{upload.error.message}</Failure>}
        </div>
      </Section>
    </>
  );
}
