import { EXPORT_CAP } from "@/lib/service/caps";
import type { ExportRequest } from "@/lib/service/requests";
import type { ExportedFile } from "@/lib/service/service";

export const EXPORT_TYPES = {
  csv: "text/csv; charset=utf-8",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

export function exportResponse(format: ExportRequest["format"], { bytes, total }: ExportedFile): Response {
  return new Response(bytes, {
    headers: {
      "Content-Type": EXPORT_TYPES[format],
      "Content-Disposition": `attachment; filename="suppliers.${format}"`,
      "Cache-Control": "no-store",
      "X-Total-Count": `${total}`,
      ...(total > EXPORT_CAP && { "X-Capped-At": `${EXPORT_CAP}` }),
    },
  });
}
