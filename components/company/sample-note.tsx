import { Info } from "lucide-react";
import type { ReactNode } from "react";

export function SampleNote(): ReactNode {
  return (
    <p className="flex gap-2.5 rounded-lg bg-tint px-3.5 py-2.5 text-sm">
      <Info size={16} className="mt-0.5 text-accent" />
      <span>
        <strong className="font-semibold">Sample listings are fictional.</strong> They leave when you{" "}
        <a href="/admin/imports" className="font-medium underline">
          import real companies
        </a>
        .
      </span>
    </p>
  );
}
