import type { ReactNode } from "react";

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="card space-y-3 p-5">
      <h2 className="eyebrow">{title}</h2>
      {children}
    </section>
  );
}
