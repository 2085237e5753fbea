import Link from "next/link";
import type { ReactNode } from "react";
import { AdminHeading } from "@/components/admin/admin-heading";
import { IndustryCoverage, PlaceCoverage } from "@/components/admin/dashboard/coverage";
import { Figures } from "@/components/admin/dashboard/figures";
import { Lessons } from "@/components/admin/dashboard/lessons";
import { Packs } from "@/components/admin/dashboard/packs";
import { Searches } from "@/components/admin/dashboard/searches";
import { requireAccount } from "@/components/admin/require-account";
import { runningService } from "@/lib/service/running";

export default async function Page(): Promise<ReactNode> {
  const { role } = await requireAccount("editor");
  const { dashboard, status } = runningService();
  const [searches, lessons, packs] = await Promise.all([dashboard.searches(), dashboard.lessons(), dashboard.packs()]);
  const coverage = dashboard.coverage();
  const { samples, companies } = status();
  return (
    <>
      <AdminHeading title="Dashboard" />
      <div className="grid grid-cols-1 gap-6 lg:grid-cols-2">
        {(samples || companies === 0) && (
          <div className="flex flex-wrap items-center justify-between gap-4 rounded-xl bg-tint p-5 lg:col-span-2">
            <p className="text-sm">
              <b className="block text-base font-semibold">Add your own companies</b>
              {samples
                ? "Visitors see fictional samples until you publish your first listing."
                : "Nothing is published yet."}
            </p>
            <Link href="/admin/imports" prefetch={false} className="button">
              Import a spreadsheet
            </Link>
          </div>
        )}
        <Figures coverage={coverage} searches={searches.total} areSamples={samples} />
        <Searches report={searches} />
        <IndustryCoverage coverage={coverage} />
        <PlaceCoverage coverage={coverage} />
        <Lessons lessons={lessons} />
        <Packs first={packs} mayInstall={role === "admin"} />
      </div>
    </>
  );
}
