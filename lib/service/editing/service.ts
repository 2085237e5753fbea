import type { ServiceContext } from "../context";

export type EditingService = {};

export function editingService(_context: ServiceContext): EditingService {
  return {};
}
