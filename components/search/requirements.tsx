import { CircleCheck, CircleHelp } from "lucide-react";
import type { ReactNode } from "react";
import type { RequirementCheck } from "@/lib/search/answer";

export function Requirements({ checks }: { checks: RequirementCheck[] }): ReactNode {
  return (
    <ul aria-label="Requirements" className="flex flex-wrap gap-1.5 pt-1 text-xs empty:hidden">
      {checks.map(({ name, asked, verdict, offered }) => {
        const met = verdict === "met";
        const Icon = met ? CircleCheck : CircleHelp;
        return (
          <li
            key={`${name} ${asked}`}
            className={`flex gap-1.5 rounded-md border px-2 py-1 ${met ? "border-tint bg-tint" : "border-dashed border-edge text-muted"}`}
          >
            <Icon size={14} className={`mt-px ${met ? "text-accent" : ""}`} />
            <span>
              <span className={`font-semibold ${met ? "text-accent" : ""}`}>{met ? "Met:" : "Not stated:"}</span>{" "}
              {asked}
              {offered && <span className="text-muted"> · “{offered}”</span>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
