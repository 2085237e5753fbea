import type { Role } from "@/lib/db/generated/client";

/** Who a session or an API key stands for. */
export interface Account {
  id: string;
  /** What history records: an e-mail address, or an API key's name. */
  actor: string;
  role: Role;
  /** The one listing that a `company` account may edit. */
  companyId: number | null;
}
