import type { ReactNode } from "react";

export function CodeList({ codes }: { codes: { code: string; title: string | null }[] }): ReactNode {
  return (
    <ul className="space-y-1 text-sm">
      {codes.map(({ code, title }) => (
        <li key={code} className="flex gap-2">
          <span className="min-w-14 shrink-0 font-medium tabular-nums">{code}</span>{" "}
          <span className="text-muted">{title}</span>
        </li>
      ))}
    </ul>
  );
}
