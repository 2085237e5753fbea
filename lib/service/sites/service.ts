import type { ServiceContext } from "../context";

export type SitesService = {};

export function sitesService(_context: ServiceContext): SitesService {
  return {};
}
