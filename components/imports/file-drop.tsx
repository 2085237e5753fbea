"use client";

import { useMutation } from "@tanstack/react-query";
import { FileUp } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Failure } from "@/components/admin/action-form";
import { ProgressBar } from "./progress-bar";
import { upload } from "./upload";

export function FileDrop(): ReactNode {
  const router = useRouter();
  const [sent, setSent] = useState(0);
  const [isOver, setOver] = useState(false);
  const { mutate, variables, error, isPending, isSuccess } = useMutation({
    mutationFn: ({ file, stop }: { file: File; stop: AbortController }) => upload(file, stop.signal, setSent),
    onMutate: () => setSent(0),
    networkMode: "always",
  });

  if (isPending || isSuccess) {
    const { file, stop } = variables;
    return <ProgressBar label={`Uploading ${file.name}`} done={sent} total={file.size} onCancel={() => stop.abort()} />;
  }
  return (
    <div className="space-y-3">
      <label
        className={`relative flex flex-col items-center gap-2 rounded-xl border-2 border-dashed px-5 py-10 text-center outline-offset-2 outline-accent hover:border-accent has-focus-visible:outline-2 ${isOver ? "border-accent bg-tint" : "border-edge bg-card"}`}
      >
        <FileUp size={28} className="text-accent" />
        <span className="font-semibold">
          <span className="text-accent">Choose a file</span> or drop it here
        </span>
        <span className="text-sm text-muted">
          CSV, TSV, Excel (.xlsx), JSON or JSON Lines, with a row for each company or each product. Up to 1 GB and
          2,000,000 rows.
        </span>
        {/* It covers the box, so that the browser itself takes a dropped file. */}
        <input
          type="file"
          className="absolute inset-0 size-full cursor-pointer opacity-0"
          onDragEnter={() => setOver(true)}
          onDragLeave={() => setOver(false)}
          onDrop={() => setOver(false)}
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (!file) return;
            mutate({ file, stop: new AbortController() }, { onSuccess: (id) => router.push(`/admin/imports/${id}`) });
          }}
        />
      </label>
      {error && !variables?.stop.signal.aborted && <Failure>{error.message}</Failure>}
    </div>
  );
}
