import type { ReactNode } from "react";
import { PageTitle } from "@/components/ui/page-title";

interface Props {
  title: string;
  lead: ReactNode;
  children: ReactNode;
}

/** The frame of a form that a visitor fills in. */
export function FormPage({ title, lead, children }: Props): ReactNode {
  return (
    <div className="column max-w-3xl pt-8 sm:pt-12">
      <PageTitle>{title}</PageTitle>
      <h1 className="text-2xl font-semibold tracking-tight sm:text-3xl">{title}</h1>
      <p className="mt-2 mb-6 text-muted">{lead}</p>
      <noscript>
        <p className="mb-6 font-medium text-danger">This form needs JavaScript. Turn it on, and load the page again.</p>
      </noscript>
      {children}
    </div>
  );
}
