import type { ReactNode } from "react";
import { AdminHeading } from "@/components/admin/admin-heading";
import { NameAndLogo } from "@/components/admin/dashboard/name-and-logo";
import { requireAccount } from "@/components/admin/require-account";

export default async function Page(): Promise<ReactNode> {
  await requireAccount("admin");
  return (
    <>
      <AdminHeading title="Settings" />
      <div className="max-w-3xl space-y-6">
        <NameAndLogo />
      </div>
    </>
  );
}
