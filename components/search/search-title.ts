const MAX_TITLE_LENGTH = 100;

/** "Suppliers of skids in Ohio". */
export function searchTitle(parameters: URLSearchParams): string {
  const need = [parameters.get("product"), parameters.get("industry")].filter(Boolean).join(", ");
  const sic = parameters.get("sic");
  const place = parameters.get("location");
  const limits = [need && `of ${need}`, sic && `under SIC ${sic}`, place && `in ${place}`].filter(Boolean);
  return limits.length > 0 ? [...`Suppliers ${limits.join(" ")}`].slice(0, MAX_TITLE_LENGTH).join("") : "All suppliers";
}
