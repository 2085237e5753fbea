"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Failure } from "./action-form";

interface Props {
  /** What it throws is shown beneath the button. */
  action: () => Promise<unknown>;
  /** A question to answer first. */
  confirm?: string;
  /** The whole name, for a button that is one of many in a list. */
  label?: string;
  className?: string;
  children: ReactNode;
}

export function ActionButton({ action, confirm, label, className = "chip", children }: Props): ReactNode {
  const { mutate, error, isPending } = useMutation({ mutationFn: action, networkMode: "always" });
  return (
    <>
      <button
        type="button"
        aria-label={label}
        aria-disabled={isPending}
        className={`cursor-pointer whitespace-nowrap aria-disabled:opacity-60 ${className}`}
        onClick={() => !isPending && (!confirm || window.confirm(confirm)) && mutate()}
      >
        {children}
      </button>
      {error && (
        <div className="order-last w-full">
          <Failure>{error.message}</Failure>
        </div>
      )}
    </>
  );
}
