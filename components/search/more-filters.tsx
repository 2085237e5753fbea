import { SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { TYPE_LABELS } from "@/lib/search/constraints/type-labels";

const CHOICES: { name: string; label: string; options: Record<string, string> }[] = [
  { name: "type", label: "Business type", options: TYPE_LABELS },
  {
    name: "employees",
    label: "Employees",
    options: {
      "-49": "Under 50",
      "50-249": "50–249",
      "50+": "50 or more",
      "250+": "250 or more",
      "1000+": "1,000 or more",
    },
  },
  {
    name: "sales",
    label: "Annual sales",
    options: { "-1M": "Up to $1M", "1M-10M": "$1M–$10M", "10M+": "$10M or more", "100M+": "$100M or more" },
  },
  {
    name: "years",
    label: "Years in business",
    options: { "5+": "5 or more", "10+": "10 or more", "25+": "25 or more", "50+": "50 or more" },
  },
];

const LABEL = "mb-1 block text-xs font-semibold";
const CONTROL = "field h-10 px-2 sm:text-sm";

export function MoreFilters({ parameters }: { parameters: URLSearchParams }): ReactNode {
  const inUse = [...CHOICES.map(({ name }) => name), "certification"].filter((name) => parameters.get(name)).length;
  return (
    <details className="-mt-8">
      <summary className="flex h-8 w-fit cursor-pointer list-none items-center gap-1.5 text-sm text-accent hover:underline [&::-webkit-details-marker]:hidden">
        <SlidersHorizontal size={14} />
        More filters {inUse > 0 && <span className="badge">{inUse} set</span>}
      </summary>
      <div className="my-2 grid grid-cols-2 items-end gap-3 md:grid-cols-3 lg:grid-cols-[repeat(5,1fr)_auto]">
        {CHOICES.map(({ name, label, options }) => {
          const value = parameters.get(name) ?? "";
          return (
            <label key={name}>
              <span className={LABEL}>{label}</span>
              {/* React applies a select's default only when it mounts. */}
              <select key={value} name={name} defaultValue={value} className={CONTROL}>
                <option value="">Any</option>
                {value && !Object.hasOwn(options, value) && <option>{value}</option>}
                {Object.entries(options).map(([option, text]) => (
                  <option key={option} value={option}>
                    {text}
                  </option>
                ))}
              </select>
            </label>
          );
        })}
        <label>
          <span className={LABEL}>Certification</span>
          <input
            name="certification"
            defaultValue={parameters.get("certification") ?? ""}
            placeholder="e.g. ISO 9001"
            className={CONTROL}
          />
        </label>
        <button type="submit" className="chip h-10 cursor-pointer justify-center border-edge px-5 font-semibold">
          Apply
        </button>
      </div>
    </details>
  );
}
