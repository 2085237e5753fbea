"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { adminFetch } from "@/components/admin/admin-fetch";
import type { Listing } from "@/lib/service/editing/views";
import { Comparison } from "./comparison";

export function MergeChoice({ left, right }: { left: Listing; right: Listing }): ReactNode {
  const router = useRouter();
  async function merge(keepId: number, dropId: number): Promise<void> {
    await adminFetch("/api/admin/companies/merge", { method: "POST", body: { keepId, dropId } });
    router.replace(`/admin/companies/${keepId}`);
  }
  const choices = [
    ["Merge, keeping the left", left.id, right.id],
    ["Merge, keeping the right", right.id, left.id],
  ] as const;
  return (
    <div className="card space-y-4 p-5">
      <Comparison left={left} right={right} />
      <div className="flex flex-wrap gap-2">
        {choices.map(([label, keepId, dropId]) => (
          <ActionButton key={label} action={() => merge(keepId, dropId)} className="button">
            {label}
          </ActionButton>
        ))}
      </div>
    </div>
  );
}
