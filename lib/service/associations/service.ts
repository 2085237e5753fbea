import type { ServiceContext } from "../context";

export type AssociationsService = {};

export function associationsService(_context: ServiceContext): AssociationsService {
  return {};
}
