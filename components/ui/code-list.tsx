import type { ReactNode } from "react";

interface Props {
  codes: { code: string; title: string | null }[];
}

const CODES_SHOWN = 3;

function Codes({ codes }: Props): ReactNode {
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

/** The first few codes, with the rest of a long list folded away. */
export function CodeList({ codes }: Props): ReactNode {
  if (codes.length <= CODES_SHOWN + 1) return <Codes codes={codes} />;
  return (
    <div>
      <Codes codes={codes.slice(0, CODES_SHOWN)} />
      <details>
        <summary className="cursor-pointer py-1 text-sm text-muted hover:text-ink">
          {codes.length - CODES_SHOWN} more
        </summary>
        <Codes codes={codes.slice(CODES_SHOWN)} />
      </details>
    </div>
  );
}
