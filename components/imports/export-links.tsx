import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Section } from "@/components/ui/section";

const FORMATS = { csv: "CSV", xlsx: "Excel", json: "JSON" };

export function ExportLinks(): ReactNode {
  return (
    <Section title="Export">
      <p className="text-sm text-muted">
        Every published company with all its fields, in a file that you can edit and import again. Samples are left out.
      </p>
      <div className="flex flex-wrap gap-2">
        {Object.entries(FORMATS).map(([format, title]) => (
          <a key={format} href={`/api/admin/export?format=${format}`} className="chip">
            <Download size={16} />
            Export as {title}
          </a>
        ))}
      </div>
    </Section>
  );
}
