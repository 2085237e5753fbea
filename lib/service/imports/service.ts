import type { ServiceContext } from "../context";

export type ImportsService = {};

export function importsService(_context: ServiceContext): ImportsService {
  return {};
}
