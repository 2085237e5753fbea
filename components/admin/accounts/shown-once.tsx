"use client";

import { type ReactNode, useEffect, useRef, useState } from "react";

/** A link or a key that the server cannot give again. Give it `key={secret}`, so that each new one takes the focus. */
export function ShownOnce({
  label,
  secret,
  children,
}: {
  label: string;
  secret: string;
  children: ReactNode;
}): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  useEffect(() => field.current?.focus(), []);
  return (
    <div className="space-y-2 rounded-lg bg-tint p-4 text-sm">
      <p>{children}</p>
      <div className="flex gap-2">
        <input
          ref={field}
          readOnly
          aria-label={label}
          value={secret}
          onFocus={({ target }) => target.select()}
          className="field h-9 px-3 font-mono text-sm"
        />
        {window.isSecureContext && (
          <button
            type="button"
            className="chip cursor-pointer whitespace-nowrap"
            onClick={() => navigator.clipboard.writeText(secret).then(() => setCopied(true))}
          >
            {isCopied ? "Copied" : "Copy"}
          </button>
        )}
      </div>
    </div>
  );
}
