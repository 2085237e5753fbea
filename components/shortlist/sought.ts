const keyOf = (slug: string): string => `eid.sought.${slug}`;

/** What a search's address asks for, in the buyer's words. A search for purchasers asks for nothing. */
export function soughtIn(parameters: URLSearchParams): string {
  if (parameters.get("find") === "purchasers") return "";
  return (parameters.get("product") || parameters.get("q") || parameters.get("industry") || "").trim();
}

/** Notes, for this tab, the search that showed a company, so that its profile can quote it in an enquiry. */
export function rememberSought(slug: string, sought: string): void {
  try {
    sessionStorage.setItem(keyOf(slug), sought);
  } catch {
    // Without storage the buyer types the need again.
  }
}

export function recallSought(slug: string): string {
  try {
    return sessionStorage.getItem(keyOf(slug)) ?? "";
  } catch {
    return "";
  }
}
