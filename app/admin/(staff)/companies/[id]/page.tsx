import type { ReactNode } from "react";
import { requireAccount } from "@/components/admin/require-account";
import { CompanyEditor } from "@/components/editor/company-editor";
import { readListing } from "@/components/editor/read-listing";

export default async function Page({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const account = await requireAccount("company");
  return <CompanyEditor first={await readListing((await params).id, account)} role={account.role} />;
}
