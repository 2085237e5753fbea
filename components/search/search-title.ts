import { roleName, roleTitle } from "./role";

const MAX_TITLE_LENGTH = 100;

/** "Suppliers of skids in Ohio", or the sentence as it was typed. */
export function searchTitle(parameters: URLSearchParams): string {
  const need = [parameters.get("product"), parameters.get("industry")].filter(Boolean).join(", ");
  const sic = parameters.get("sic");
  const place = parameters.get("location");
  const find = parameters.get("find");
  const limits = [need && `of ${need}`, sic && `under SIC ${sic}`, place && `in ${place}`].filter(Boolean);
  const fromFields = limits.length > 0 ? `${roleTitle(find)} ${limits.join(" ")}` : `All ${roleName(find)}s`;
  return [...(parameters.get("q") || fromFields)].slice(0, MAX_TITLE_LENGTH).join("");
}
