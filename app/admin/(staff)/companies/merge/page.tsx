import type { ReactNode } from "react";
import { AdminHeading } from "@/components/admin/admin-heading";
import { requireAccount } from "@/components/admin/require-account";
import { MergeChoice } from "@/components/editor/merge-choice";
import { readListing } from "@/components/editor/read-listing";
import type { PageParameters } from "@/lib/http/page-parameters";

export default async function Page({ searchParams }: { searchParams: Promise<PageParameters> }): Promise<ReactNode> {
  const account = await requireAccount("editor");
  const { a, b } = await searchParams;
  return (
    <>
      <AdminHeading title="Merge two companies">
        The one that you keep gains the other's products, whatever fills a blank, and its name as a former name. The
        other's address redirects to it.
      </AdminHeading>
      <MergeChoice left={await readListing(a, account)} right={await readListing(b, account)} />
    </>
  );
}
