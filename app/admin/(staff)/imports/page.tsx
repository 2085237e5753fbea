import type { ReactNode } from "react";
import { AdminHeading } from "@/components/admin/admin-heading";
import { requireAccount } from "@/components/admin/require-account";
import { ExportLinks } from "@/components/imports/export-links";
import { FileDrop } from "@/components/imports/file-drop";
import { ImportList } from "@/components/imports/import-list";
import { importIdSchema } from "@/lib/service/imports/requests";
import { runningService } from "@/lib/service/running";

interface Props {
  searchParams: Promise<{ before?: string }>;
}

export default async function ImportsPage({ searchParams }: Props): Promise<ReactNode> {
  const { role } = await requireAccount("editor");
  const before = importIdSchema.parse((await searchParams).before) || undefined;
  return (
    <>
      <AdminHeading title="Imports">
        Bring in a list of companies. You see how it is read before anything is published, and can undo it afterwards.
      </AdminHeading>
      <div className="space-y-6">
        <FileDrop />
        <ImportList {...(await runningService().imports.list(before))} />
        {role === "admin" && <ExportLinks />}
      </div>
    </>
  );
}
