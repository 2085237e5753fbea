import type { ReactNode } from "react";
import { requireAccount } from "@/components/admin/require-account";
import { CompanyEditor } from "@/components/editor/company-editor";

export default async function Page(): Promise<ReactNode> {
  const { role } = await requireAccount("editor");
  return <CompanyEditor role={role} />;
}
