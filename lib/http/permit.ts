import { EidError } from "@/lib/errors";

/** An admin may do all that an editor may, and an editor all that a company's own account may. */
export type Role = "admin" | "editor" | "company";

export interface Account {
  id: string;
  /** What history records: an e-mail address, or an API key's name. */
  actor: string;
  role: Role;
  /** The one listing that a `company` account may edit. */
  companyId: number | null;
}

/** The account of a request's session or API key. Refuses one below `least`, and a write from another site. */
export async function permit(_request: Request, _least: Role): Promise<Account> {
  throw new EidError("unauthorized", "Sign in first.");
}
