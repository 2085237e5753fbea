import { headers } from "next/headers";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { CompanyChosen } from "@/components/associations/company-chosen";
import { SimilarSuppliers } from "@/components/associations/similar-suppliers";
import { CompanyProfile } from "@/components/company/company-profile";
import { visitorOf } from "@/lib/http/visitor";
import { runningService } from "@/lib/service/running";

export default async function Page({ params }: { params: Promise<{ slug: string }> }): Promise<ReactNode> {
  const { client } = visitorOf(await headers());
  const [company] = (await runningService().companies([(await params).slug], client)).companies;
  if (!company) notFound();
  return (
    <>
      <CompanyProfile company={company} />
      <SimilarSuppliers slug={company.slug} />
      <CompanyChosen slug={company.slug} />
    </>
  );
}
