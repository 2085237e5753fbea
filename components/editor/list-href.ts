import type { ListRequest } from "@/lib/service/editing/requests";

export function listHref(request: Partial<Record<keyof ListRequest, unknown>>): string {
  const query = new URLSearchParams(
    Object.entries(request).flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])),
  );
  return query.size > 0 ? `/admin/companies?${query}` : "/admin/companies";
}
