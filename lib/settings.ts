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
  /** The origin that visitors use, when it is not the one that their requests name. */
  publicUrl?: string;
  /** Addresses and ranges whose X-Forwarded-For is believed. */
  trustedProxies: string[];
  contactsPerDay: number;
  requestsPerMinute: number;
  logLevel: (typeof LOG_LEVELS)[number];
}

export const CONTACTS_PER_DAY = 2000;

const LOG_LEVELS = ["debug", "info", "warn", "error"] as const;

const COUNT_RULE = "must be a whole number above 0";
const PROXY_RULE = "must be IP addresses or ranges, separated by commas, such as 127.0.0.1,10.0.0.0/8";
const URL_RULE = "must be an address without a path, such as https://suppliers.example";
const PORT_RULE = "must be a whole number from 0 to 65535";

const countSchema = z.coerce.number(COUNT_RULE).int(COUNT_RULE).min(1, COUNT_RULE);
const proxySchema = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

const environmentSchema = z.object({
  PORT: z.coerce.number(PORT_RULE).int(PORT_RULE).min(0, PORT_RULE).max(65535, PORT_RULE).default(3000),
  HOST: z.string().default("127.0.0.1"),
  EID_DATA_DIR: z.string().default(envPaths("eid", { suffix: "" }).data),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must look like postgresql://user:password@host:5432/database")
    .optional(),
  EID_PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: URL_RULE })
    .transform((url) => new URL(url))
    .refine(({ href, origin }) => href === `${origin}/`, URL_RULE)
    .optional(),
  EID_TRUSTED_PROXIES: z
    .string()
    .transform((text) => text.split(",").map((item) => item.trim()))
    .refine((items) => items.every((item) => proxySchema.safeParse(item).success && !item.endsWith("/0")), PROXY_RULE)
    .default([]),
  EID_CONTACTS_PER_DAY: countSchema.default(CONTACTS_PER_DAY),
  EID_REQUESTS_PER_MINUTE: countSchema.default(1200),
  EID_LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`).default("info"),
});

/** Reads the settings from environment variables; an empty one counts as unset. */
export function readSettings(environment: Record<string, string | undefined> = process.env): Settings {
  const parsed = environmentSchema.safeParse(Object.fromEntries(Object.entries(environment).filter(([, v]) => v)));
  if (!parsed.success) {
    const problems = parsed.error.issues.map((issue) => `${issue.path.join(".")} ${issue.message}.`);
    throw new EidError("invalid_setting", problems.join(" "));
  }
  const { PORT, HOST, EID_DATA_DIR, DATABASE_URL, EID_PUBLIC_URL, EID_TRUSTED_PROXIES, EID_CONTACTS_PER_DAY } =
    parsed.data;
  return {
    port: PORT,
    host: HOST,
    dataDir: resolve(EID_DATA_DIR),
    databaseUrl: DATABASE_URL,
    publicUrl: EID_PUBLIC_URL?.origin,
    trustedProxies: EID_TRUSTED_PROXIES,
    contactsPerDay: EID_CONTACTS_PER_DAY,
    requestsPerMinute: parsed.data.EID_REQUESTS_PER_MINUTE,
    logLevel: parsed.data.EID_LOG_LEVEL,
  };
}
