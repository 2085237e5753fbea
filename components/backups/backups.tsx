"use client";

import type { ReactNode } from "react";
import { Moment } from "@/components/editor/moment";
import { Problem } from "@/components/ui/problem";
import { Section } from "@/components/ui/section";
import type { KeptBackup, Occasion } from "@/lib/db/dump/kept-backups";
import type { BackupsOverview } from "@/lib/service/backups/service";

const OCCASIONS: Record<Occasion, string> = {
  daily: "Daily",
  "before-migration": "Before an upgrade",
  "before-restore": "Before a restore",
};

const MEGABYTES = new Intl.NumberFormat("en", { style: "unit", unit: "megabyte", maximumFractionDigits: 1 });

function BackupRow({ name, occasion, madeAt, bytes }: KeptBackup): ReactNode {
  return (
    <li className="py-3 first:pt-0 last:pb-0">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm">
        <span className="font-medium">
          <Moment at={madeAt} />
        </span>
        <span className="badge">{OCCASIONS[occasion]}</span>
        <span className="ml-auto text-muted tabular-nums">{MEGABYTES.format(Math.max(bytes / 1e6, 0.1))}</span>
      </div>
      <code className="mt-1 block text-xs text-muted">{name}</code>
    </li>
  );
}

function Command({ children }: { children: string }): ReactNode {
  return <code className="block rounded-lg border border-line bg-page px-3 py-2 text-xs text-ink">{children}</code>;
}

export function Backups({ database, folder, retention, backups, failure }: BackupsOverview): ReactNode {
  return (
    <div className="grid items-start gap-6 lg:grid-cols-[3fr_2fr]">
      <div className="space-y-6">
        {failure && (
          <Problem title="The daily backup failed">
            <Moment at={failure.at} />: {failure.reason} EID tries again every hour.
          </Problem>
        )}
        <Section title="Kept backups">
          {backups.length > 0 ? (
            <ul className="divide-y divide-line">
              {backups.map((backup) => (
                <BackupRow key={backup.name} {...backup} />
              ))}
            </ul>
          ) : (
            <p className="text-sm text-muted">
              None yet.{database === "embedded" && " The first is made within an hour of the directory’s having data."}
            </p>
          )}
        </Section>
      </div>
      <div className="space-y-6 text-sm text-muted">
        <Section title="What is kept">
          {database === "embedded" ? (
            <>
              <p>
                The last {retention.daily} daily backups, made on days when something has changed, and the last{" "}
                {retention["before-migration"]} from before an upgrade. What a restore replaced stays until you delete
                it.
              </p>
              <p>They are on the same disk as the directory, so copy this folder elsewhere too:</p>
              <Command>{folder}</Command>
            </>
          ) : (
            <p>
              This directory is on a Postgres server, which EID does not back up by itself. Schedule the command below,
              or use the server’s own backups.
            </p>
          )}
        </Section>
        <Section title="On the command line">
          <p>Back up now, while the directory is in use:</p>
          <Command>eid backup FILE</Command>
          <p>Go back to a backup, after saving what is there:</p>
          <Command>eid restore --replace FILE</Command>
        </Section>
      </div>
    </div>
  );
}
