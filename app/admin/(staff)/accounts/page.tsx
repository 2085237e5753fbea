import { headers } from "next/headers";
import type { ReactNode } from "react";
import { ApiKeys } from "@/components/admin/accounts/api-keys";
import { People } from "@/components/admin/accounts/people";
import { AdminHeading } from "@/components/admin/admin-heading";
import { requireAccount } from "@/components/admin/require-account";
import { type PageParameters, toSearchParams } from "@/lib/http/page-parameters";
import { visitorOf } from "@/lib/http/visitor";
import { runningService } from "@/lib/service/running";

export default async function Page({ searchParams }: { searchParams: Promise<PageParameters> }): Promise<ReactNode> {
  const { id } = await requireAccount("admin");
  const { accounts } = runningService();
  const { origin } = visitorOf(await headers());
  const company = toSearchParams(await searchParams).get("company") ?? undefined;
  return (
    <>
      <AdminHeading title="Accounts">
        An editor works on the listings. An admin also manages accounts and settings. A company edits its own listing,
        and sees no other.
      </AdminHeading>
      <div className="space-y-6">
        <People users={await accounts.users()} ownId={id} origin={origin} company={company} />
        <ApiKeys keys={await accounts.keys()} />
      </div>
    </>
  );
}
