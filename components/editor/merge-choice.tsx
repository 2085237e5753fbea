"use client";

import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Failure } from "@/components/admin/action-form";
import { adminFetch } from "@/components/admin/admin-fetch";
import type { Listing } from "@/lib/service/editing/views";
import { Comparison } from "./comparison";

export function MergeChoice({ left, right }: { left: Listing; right: Listing }): ReactNode {
  const router = useRouter();
  const { mutate, error, isPending, isSuccess } = useMutation({
    mutationFn: (body: { keepId: number; dropId: number }) =>
      adminFetch("/api/admin/companies/merge", { method: "POST", body }),
    networkMode: "always",
    onSuccess: (_, { keepId }) => router.replace(`/admin/companies/${keepId}`),
  });
  const choices = [
    ["Merge, keeping the left", left.id, right.id],
    ["Merge, keeping the right", right.id, left.id],
  ] as const;
  return (
    <div className="card space-y-4 p-5">
      <Comparison left={left} right={right} />
      <div className="flex flex-wrap gap-2">
        {choices.map(([label, keepId, dropId]) => (
          <button
            key={label}
            type="button"
            onClick={() => isPending || isSuccess || mutate({ keepId, dropId })}
            className="button"
          >
            {label}
          </button>
        ))}
      </div>
      {error && <Failure>{error.message}</Failure>}
    </div>
  );
}
