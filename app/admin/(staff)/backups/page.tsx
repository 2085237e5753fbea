import type { ReactNode } from "react";
import { AdminHeading } from "@/components/admin/admin-heading";
import { requireAccount } from "@/components/admin/require-account";
import { Backups } from "@/components/backups/backups";
import { runningService } from "@/lib/service/running";

export default async function BackupsPage(): Promise<ReactNode> {
  await requireAccount("admin");
  return (
    <>
      <AdminHeading title="Backups">
        A backup is one file with all that the directory stores: companies, history, accounts and settings.
      </AdminHeading>
      <Backups {...(await runningService().backups.overview())} />
    </>
  );
}
