import type { ReactNode } from "react";
import { AdminHeading } from "@/components/admin/admin-heading";
import { requireAccount } from "@/components/admin/require-account";

export default async function Page(): Promise<ReactNode> {
  await requireAccount("editor");
  return <AdminHeading title="Dashboard" />;
}
