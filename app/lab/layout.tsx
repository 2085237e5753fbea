import type { ReactNode } from "react";
import { LabTabs } from "@/components/lab/lab-tabs";

export default function LabLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="column pt-8 sm:pt-12">
      <h1 className="text-2xl font-semibold tracking-tight sm:text-3xl">Similarity lab</h1>
      <p className="mt-2 text-muted">Try the measures under the directory, and see how each reaches its answer.</p>
      <LabTabs />
      <div className="mt-6 space-y-6">{children}</div>
    </div>
  );
}
