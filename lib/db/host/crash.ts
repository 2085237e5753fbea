/** Logs the reason and ends the host. Its clients start another, which recovers from the write-ahead log. */
export function crash(reason: unknown): never {
  const text = reason instanceof Error ? reason.message : String(reason);
  console.error(`${new Date().toISOString()} [${process.pid}] ${text}`);
  process.exit(1);
}
