import type { ReactNode } from "react";
import { PageTitle } from "@/components/ui/page-title";

/** An admin page's title and, as its children, what the page is for. */
export function AdminHeading({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="mb-6">
      <PageTitle>{title}</PageTitle>
      <h1 className="text-2xl font-semibold tracking-tight">{title}</h1>
      {children && <p className="mt-1 max-w-2xl text-sm text-muted">{children}</p>}
    </div>
  );
}
