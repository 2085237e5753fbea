import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireAccount } from "@/components/admin/require-account";
import { SiteImportView } from "@/components/sites/site-import";
import { isEidError } from "@/lib/errors";
import { runningService } from "@/lib/service/running";
import { siteImportSchema } from "@/lib/service/sites/requests";

export default async function SiteImportPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  await requireAccount("editor");
  const { id } = siteImportSchema.safeParse(await params).data ?? notFound();
  const siteImport = await runningService()
    .sites.read(id)
    .catch((error) => (isEidError(error) && error.code === "not_found" ? notFound() : Promise.reject(error)));
  return <SiteImportView initial={siteImport} />;
}
