import type { ReactNode } from "react";

/** A bar filled to `value`, from 0 to 1, beside the same in words. */
export function Meter({ value, label }: { value: number; label: string }): ReactNode {
  return (
    <span className="inline-flex items-center gap-2 text-xs font-medium whitespace-nowrap text-muted tabular-nums">
      {label}
      <span className="h-1.5 w-10 overflow-hidden rounded-full bg-line">
        <span className="block h-full rounded-full bg-accent" style={{ width: `${Math.round(value * 100)}%` }} />
      </span>
    </span>
  );
}
