import type { PoolConfig } from "pg";

/** All that differs between the embedded database and a server. */
export interface Endpoint {
  poolConfig: PoolConfig;
  schema: string;
  /** Rewords a failure to connect or migrate, where the user can cure it. */
  explain(error: unknown): unknown;
  /** Called once the pool has ended. */
  release?(): Promise<void>;
}
