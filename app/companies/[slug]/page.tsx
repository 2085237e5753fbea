import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { CompanyProfile } from "@/components/company/company-profile";
import { runningService } from "@/lib/service/running";

export default async function Page({ params }: { params: Promise<{ slug: string }> }): Promise<ReactNode> {
  const company = await runningService().company((await params).slug);
  if (!company) notFound();
  return <CompanyProfile company={company} />;
}
