import type { ServiceContext } from "../context";

export type NavigatorService = {};

export function navigatorService(_context: ServiceContext): NavigatorService {
  return {};
}
