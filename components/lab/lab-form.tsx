import Form from "next/form";
import Link from "next/link";
import type { ReactNode } from "react";
import { SubmitButton } from "./submit-button";

interface LabFormProps {
  /** The panel's path. The fields become its query string. */
  action: string;
  submit: string;
  /** The fields' values for each example. */
  examples: Record<string, string>[];
  children: ReactNode;
}

/** A panel's fields, with examples to click. */
export function LabForm({ action, submit, examples, children }: LabFormProps): ReactNode {
  return (
    <Form action={action} prefetch={false} scroll={false} className="space-y-3">
      <div className="flex flex-wrap items-end gap-3">
        {children}
        <SubmitButton>{submit}</SubmitButton>
      </div>
      <nav aria-label="Examples" className="flex flex-wrap items-center gap-2">
        <span className="mr-1 text-sm text-muted">Try</span>
        {examples.map((example) => {
          const href = `${action}?${new URLSearchParams(example)}`;
          return (
            <Link key={href} href={href} prefetch={false} scroll={false} className="chip">
              {Object.values(example).join(" · ")}
            </Link>
          );
        })}
      </nav>
    </Form>
  );
}

interface LabFieldProps {
  label: string;
  name: string;
  value: string;
  /** For a sentence, which needs a phone's whole width. */
  isWide?: boolean;
}

/** Keyed by its value, so that Back and the examples refill it. */
export function LabField({ label, name, value, isWide }: LabFieldProps): ReactNode {
  return (
    <label className={`min-w-0 grow ${isWide ? "basis-72" : "basis-36"}`}>
      <span className="mb-1 block text-xs font-semibold">{label}</span>
      <input key={value} name={name} defaultValue={value} required autoComplete="off" className="field h-11 px-3" />
    </label>
  );
}

/** Stands where a panel's answer will be. */
export function LabHint({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="rounded-xl border border-dashed border-edge px-6 py-14 text-center text-sm text-muted">{children}</p>
  );
}
