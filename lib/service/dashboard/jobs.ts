import type { JobKinds } from "../job-kinds";

export const INSTALL_PACKS = "install-packs";

export const DASHBOARD_JOBS: JobKinds = {
  [INSTALL_PACKS]: { load: async () => (await import("./install-job")).installJob() },
};
