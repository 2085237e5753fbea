import { resolve } from "node:path";
import envPaths from "env-paths";
import { z } from "zod";
import { EidError } from "./errors";

export interface StoreSettings {
  /** Holds the embedded database. Unused when `databaseUrl` is set. */
  dataDir: string;
  databaseUrl?: string;
}

export interface Settings extends StoreSettings {
  port: number;
  host: string;
}

const PORT_RULE = "must be a whole number from 0 to 65535";

const environmentSchema = z.object({
  PORT: z.coerce.number(PORT_RULE).int(PORT_RULE).min(0, PORT_RULE).max(65535, PORT_RULE).default(3000),
  HOST: z.string().default("127.0.0.1"),
  EID_DATA_DIR: z.string().default(envPaths("eid", { suffix: "" }).data),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must look like postgresql://user:password@host:5432/database")
    .optional(),
});

/** Reads the settings from environment variables; an empty one counts as unset. */
export function readSettings(environment: Record<string, string | undefined> = process.env): Settings {
  const parsed = environmentSchema.safeParse(Object.fromEntries(Object.entries(environment).filter(([, v]) => v)));
  if (!parsed.success) {
    const problems = parsed.error.issues.map((issue) => `${issue.path.join(".")} ${issue.message}.`);
    throw new EidError("invalid_setting", problems.join(" "));
  }
  const { PORT, HOST, EID_DATA_DIR, DATABASE_URL } = parsed.data;
  return { port: PORT, host: HOST, dataDir: resolve(EID_DATA_DIR), databaseUrl: DATABASE_URL };
}
