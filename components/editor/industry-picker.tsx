import { X } from "lucide-react";
import type { ReactNode } from "react";
import type { Understanding } from "@/lib/service/editing/preview";
import { IndustryChoices } from "./industry-choices";

interface Props {
  /** The primary one first. */
  codes: string[];
  onChange(codes: string[]): void;
  understanding: Understanding | undefined;
  problem: string | undefined;
}

export function IndustryPicker({ codes, onChange, understanding, problem }: Props): ReactNode {
  const { suggestions = [], filedUnder = [], titles = {} } = understanding ?? {};
  const without = (code: string): string[] => codes.filter((other) => other !== code);
  const filing = filedUnder.map((code) => `${titles[code]} (${code})`).join("; ");
  return (
    <>
      {codes.length === 0 && (
        <p aria-live="polite" className="text-sm text-muted">
          {filing ? (
            <>
              Unless you choose, it is filed under <strong className="font-medium text-ink">{filing}</strong>.{" "}
              <button type="button" onClick={() => onChange(filedUnder)} className="link cursor-pointer">
                Start from this
              </button>
            </>
          ) : (
            "Industries are suggested here as you name products and describe the company."
          )}
        </p>
      )}
      <ol aria-label="Chosen industries" className="space-y-1.5 text-sm empty:hidden">
        {codes.map((code, position) => (
          <li key={code} className="flex items-center gap-3 rounded-lg bg-tint py-1 pr-1 pl-3">
            <span className="grow font-medium">
              <span className="font-semibold text-accent tabular-nums">{code}</span> {titles[code]}
            </span>
            {position === 0 ? (
              <span className="badge">Primary</span>
            ) : (
              <button
                type="button"
                onClick={() => onChange([code, ...without(code)])}
                className="link shrink-0 cursor-pointer text-xs"
              >
                Make <span className="sr-only">{code} </span>primary
              </button>
            )}
            <button
              type="button"
              aria-label={`Remove ${code}`}
              onClick={() => onChange(without(code))}
              className="cursor-pointer p-2 text-muted hover:text-accent"
            >
              <X size={16} />
            </button>
          </li>
        ))}
      </ol>
      <p className="text-xs font-medium text-danger empty:hidden">{problem}</p>
      <IndustryChoices suggestions={suggestions} chosen={codes} onChoose={(code) => onChange([...codes, code])} />
    </>
  );
}
