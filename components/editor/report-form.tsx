"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { adminFetch } from "@/components/admin/admin-fetch";
import { Received } from "./received";
import { SenderFields } from "./sender-fields";

export function ReportForm({ slug }: { slug: string }): ReactNode {
  const [sender, setSender] = useState({ message: "", email: "" });
  const { mutate, error, isPending, isSuccess } = useMutation({
    mutationFn: () => adminFetch("/api/v1/submissions", { method: "POST", body: { kind: "report", slug, ...sender } }),
    networkMode: "always",
  });
  if (isSuccess) return <Received slug={slug}>The directory's staff will look into your report.</Received>;
  return (
    <form
      method="post"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate();
      }}
      className="card space-y-4 p-5"
    >
      <SenderFields sender={sender} onChange={setSender} isReport />
      <p role="alert" className="text-sm font-medium text-danger empty:hidden">
        {error?.message}
      </p>
      <button type="submit" aria-disabled={isPending} className="button aria-disabled:opacity-60">
        Send the report
      </button>
    </form>
  );
}
