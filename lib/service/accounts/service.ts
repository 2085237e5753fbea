import type { ServiceContext } from "../context";

export type AccountsService = {};

export function accountsService(_context: ServiceContext): AccountsService {
  return {};
}
