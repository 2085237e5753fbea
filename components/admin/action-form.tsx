"use client";

import { useMutation } from "@tanstack/react-query";
import { CircleAlert } from "lucide-react";
import {
  type ComponentProps,
  createContext,
  type FormEvent,
  type ReactNode,
  use,
  useEffect,
  useId,
  useState,
} from "react";
import { isEidError } from "@/lib/errors";

const FieldErrors = createContext<Record<string, string> | undefined>(undefined);

export function Failure({ id, children }: { id?: string; children: ReactNode }): ReactNode {
  return (
    <p id={id} role="alert" className="flex w-full gap-1.5 text-sm font-medium text-danger">
      <CircleAlert size={16} className="mt-0.5" />
      {children}
    </p>
  );
}

interface FormProps {
  /** Gets the text of each named field. What it throws is shown, beside the field at fault if it names one. */
  action: (values: Record<string, string>) => Promise<unknown>;
  submit: string;
  /** Shown once the action has succeeded. */
  done?: string;
  /** Whether the fields are emptied then. */
  clears?: boolean;
  /** Whether the fields stand side by side where there is room. */
  inline?: boolean;
  children: ReactNode;
}

export function ActionForm({ action, submit, done, clears, inline, children }: FormProps): ReactNode {
  const { mutate, error, isPending, isSuccess } = useMutation({ mutationFn: action, networkMode: "always" });
  // Until the scripts have taken over, the browser would send the fields itself, and put a password in the address.
  const [isHydrated, setHydrated] = useState(false);
  useEffect(() => setHydrated(true), []);
  const fields = isEidError(error) ? error.fields : undefined;
  function send(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (isPending) return;
    const form = event.currentTarget;
    const values = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, `${value}`]));
    mutate(values, { onSuccess: () => clears && form.reset() });
  }
  return (
    <form
      onSubmit={send}
      className={`flex flex-col gap-4 ${inline ? "sm:flex-row sm:flex-wrap sm:items-start sm:gap-3" : ""}`}
    >
      <FieldErrors value={fields}>{children}</FieldErrors>
      <button
        type="submit"
        disabled={!isHydrated}
        aria-disabled={isPending}
        className={`button aria-disabled:opacity-60 ${inline ? "sm:mt-6" : ""}`}
      >
        {submit}
      </button>
      {error && !fields && <Failure>{error.message}</Failure>}
      {done && (
        <p role="status" className="w-full text-sm text-muted empty:hidden">
          {isSuccess && done}
        </p>
      )}
    </form>
  );
}

interface Labelling {
  label: string;
  name: string;
  hint?: string;
}

type Control = Pick<ComponentProps<"input">, "id" | "name" | "className" | "aria-invalid" | "aria-describedby">;

function Labelled({
  label,
  name,
  hint,
  children,
}: Labelling & { children: (control: Control) => ReactNode }): ReactNode {
  const id = useId();
  const rule = use(FieldErrors)?.[name];
  const noteId = rule || hint ? `${id}-note` : undefined;
  return (
    <div className="min-w-40 flex-1 space-y-1">
      <label htmlFor={id} className="block text-sm font-medium">
        {label}
      </label>
      {children({ id, name, className: "field h-11 px-3", "aria-invalid": Boolean(rule), "aria-describedby": noteId })}
      {rule && <Failure id={noteId}>{`${label} ${rule}.`}</Failure>}
      {!rule && hint && (
        <p id={noteId} className="text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, name, hint, ...input }: Labelling & ComponentProps<"input">): ReactNode {
  return <Labelled {...{ label, name, hint }}>{(control) => <input required {...control} {...input} />}</Labelled>;
}

export function SelectField({ label, name, hint, ...select }: Labelling & ComponentProps<"select">): ReactNode {
  return <Labelled {...{ label, name, hint }}>{(control) => <select {...control} {...select} />}</Labelled>;
}
