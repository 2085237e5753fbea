import type { ReactNode } from "react";
import { AdminHeading } from "@/components/admin/admin-heading";
import { requireAccount } from "@/components/admin/require-account";
import { AddressForm } from "@/components/sites/address-form";
import { RecentImports } from "@/components/sites/recent-imports";
import { runningService } from "@/lib/service/running";

export default async function SitesPage(): Promise<ReactNode> {
  await requireAccount("editor");
  return (
    <>
      <AdminHeading title="Import from web sites">
        EID reads each company’s own site into a draft. Nothing is published until you accept it in Review.
      </AdminHeading>
      <div className="grid items-start gap-6 lg:grid-cols-2">
        <AddressForm />
        <RecentImports imports={await runningService().sites.recent()} />
      </div>
    </>
  );
}
