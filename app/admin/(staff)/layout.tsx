import type { ReactNode } from "react";
import { AdminNav } from "@/components/admin/admin-nav";
import { requireAccount } from "@/components/admin/require-account";

/** No guard: Next can render a page without its layout, so each page calls `requireAccount` itself. */
export default async function StaffLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  return (
    <>
      <AdminNav account={await requireAccount("company")} />
      <div className="column py-8">{children}</div>
    </>
  );
}
