"use client";

import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { useFormStatus } from "react-dom";

export function SubmitButton({ children }: { children: string }): ReactNode {
  const { pending } = useFormStatus();
  return (
    <button type="submit" aria-busy={pending} className="button max-sm:w-full">
      {pending && <LoaderCircle size={16} className="motion-safe:animate-spin" />}
      {children}
    </button>
  );
}
