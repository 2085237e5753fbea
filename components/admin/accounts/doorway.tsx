import type { ReactNode } from "react";
import { AdminHeading } from "../admin-heading";

/** A page for someone who is not signed in yet. */
export function Doorway({ title, lead, children }: { title: string; lead: string; children: ReactNode }): ReactNode {
  return (
    <div className="column max-w-md py-10 sm:py-16">
      <div className="card p-6 sm:p-8">
        <AdminHeading title={title}>{lead}</AdminHeading>
        {children}
      </div>
    </div>
  );
}
