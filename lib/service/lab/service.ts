import type { ServiceContext } from "../context";

export type LabService = {};

export function labService(_context: ServiceContext): LabService {
  return {};
}
