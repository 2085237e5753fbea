"use client";

import { type ChangeEvent, type HTMLAttributes, type ReactNode, useId, useState } from "react";

export interface TextFieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
  hint?: string;
  problem?: string;
  /** Makes it a box of at least so many lines, which grows with its text. */
  lines?: number;
  required?: boolean;
  disabled?: boolean;
  autoComplete?: string;
  inputMode?: HTMLAttributes<HTMLElement>["inputMode"];
  className?: string;
}

export function TextField({ label, hint, problem, lines, onChange, className, ...rest }: TextFieldProps): ReactNode {
  const id = useId();
  // Half an e-mail address is no fault yet.
  const [isTyping, setTyping] = useState(false);
  const fault = isTyping ? undefined : problem;
  const control = {
    id,
    autoComplete: "off",
    ...rest,
    "aria-invalid": fault !== undefined,
    "aria-describedby": (fault ?? hint) && `${id}-note`,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void => {
      setTyping(true);
      onChange(event.target.value);
    },
    onBlur: () => setTyping(false),
    className: "field block scroll-my-28 px-3 py-[7px] disabled:opacity-60 aria-invalid:border-danger",
  };
  return (
    <div className={className}>
      <label htmlFor={id} className="mb-1 block text-xs font-semibold">
        {label}
        {rest.required && <span className="font-normal text-muted"> (required)</span>}
      </label>
      {lines ? (
        <textarea
          {...control}
          rows={lines}
          className={`${control.className} field-sizing-content max-h-96`}
          style={{ minHeight: `${lines * 1.5 + 1}rem` }}
        />
      ) : (
        <input {...control} onKeyDown={(event) => event.key === "Enter" && setTyping(false)} />
      )}
      {(fault ?? hint) && (
        <p id={`${id}-note`} className={`mt-1 text-xs ${fault ? "font-medium text-danger" : "text-muted"}`}>
          {fault ?? hint}
        </p>
      )}
    </div>
  );
}
