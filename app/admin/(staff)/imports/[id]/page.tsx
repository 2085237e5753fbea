import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireAccount } from "@/components/admin/require-account";
import { ImportPage } from "@/components/imports/import-page";
import { isEidError } from "@/lib/errors";
import { importIdSchema } from "@/lib/service/imports/requests";
import { runningService } from "@/lib/service/running";

export default async function OneImportPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  await requireAccount("editor");
  const first = await runningService()
    .imports.read(importIdSchema.parse((await params).id))
    .catch((error) => {
      if (isEidError(error) && error.code === "not_found") notFound();
      throw error;
    });
  return <ImportPage first={first} />;
}
