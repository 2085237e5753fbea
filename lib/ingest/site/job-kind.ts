export const SITES_JOB = "import-sites";
