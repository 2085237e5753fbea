import type { ReactNode } from "react";
import { PageTitle } from "./page-title";

interface Props {
  title: string;
  explanation: string;
  /** The way out. */
  children: ReactNode;
}

export function DeadEnd({ title, explanation, children }: Props): ReactNode {
  return (
    <div className="column py-24 text-center">
      <PageTitle>{title}</PageTitle>
      <h1 className="text-2xl font-semibold tracking-tight">{title}</h1>
      <p className="mt-2 mb-8 text-muted">{explanation}</p>
      {children}
    </div>
  );
}
