/** Writes to run/host.log, where the process that started this one finds its lines by the process id. */
export function log(problem: unknown): void {
  const text = problem instanceof Error ? problem.message : String(problem);
  console.error(`${new Date().toISOString()} [${process.pid}] ${text}`);
}

/** Ends the host. Its clients start another, which recovers from the write-ahead log. */
export function crash(problem: unknown): never {
  log(problem);
  process.exit(1);
}
