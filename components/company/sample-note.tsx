import { Info } from "lucide-react";
import type { ReactNode } from "react";

export function SampleNote(): ReactNode {
  return (
    <p className="flex gap-2.5 rounded-lg bg-tint px-3.5 py-2.5 text-sm">
      <Info size={16} className="mt-0.5 text-accent" />
      <span>
        <strong className="font-semibold">Sample listings are fictional.</strong> They leave when you import real
        companies: <code className="inline-block font-sans font-medium">npm run eid -- import companies.csv</code>
      </span>
    </p>
  );
}
