import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { FormPage } from "@/components/editor/form-page";
import { ReportForm } from "@/components/editor/report-form";
import { runningService } from "@/lib/service/running";

export default async function Page({ params }: { params: Promise<{ slug: string }> }): Promise<ReactNode> {
  const { slug } = await params;
  const name = await runningService().editing.listedName(slug);
  if (name === undefined) notFound();
  return (
    <FormPage title={`Report ${name}`} lead="Tell the directory's staff why this listing should be looked at.">
      <meta name="robots" content="noindex" />
      <ReportForm slug={slug} />
    </FormPage>
  );
}
