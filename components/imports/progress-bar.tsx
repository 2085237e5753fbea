import type { ReactNode } from "react";

interface Props {
  label: string;
  done: number;
  /** 0 while it is not known. */
  total: number;
  note?: string;
  onCancel(): void;
}

export function ProgressBar({ label, done, total, note, onCancel }: Props): ReactNode {
  const percent = total > 0 ? Math.floor((100 * done) / total) : undefined;
  return (
    <div className="card space-y-3 p-5">
      <div className="flex items-center justify-between gap-4">
        <p className="font-medium">
          {label}… <span className="text-muted tabular-nums">{percent !== undefined && `${percent}%`}</span>
        </p>
        <button type="button" className="chip shrink-0 cursor-pointer" onClick={onCancel}>
          Cancel
        </button>
      </div>
      <div
        role="progressbar"
        aria-label={label}
        aria-valuenow={percent}
        className="h-2 overflow-hidden rounded-full bg-line"
      >
        <div
          className={`h-full rounded-full bg-accent transition-[width] ${percent ? "" : "motion-safe:animate-pulse"}`}
          style={{ width: `${Math.max(percent ?? 0, 3)}%` }}
        />
      </div>
      {note && <p className="text-sm text-muted tabular-nums">{note}</p>}
    </div>
  );
}
