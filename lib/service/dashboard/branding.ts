import { digestOf } from "@/lib/auth/tokens";
import type { PrismaClient } from "@/lib/db/generated/client";
import { EidError } from "@/lib/errors";

/** Each is null while EID's own is shown. */
export interface Branding {
  name: string | null;
  /** An address that changes with the picture. */
  logo: string | null;
}

export interface Logo {
  bytes: Uint8Array<ArrayBuffer>;
  type: string;
}

export interface BrandingStore {
  /** Never fails, since every page asks: in an outage it gives what was last known. */
  branding(): Promise<Branding>;
  setName(name: string | null): Promise<void>;
  logo(): Promise<Logo>;
  setLogo(bytes: Logo["bytes"] | null): Promise<void>;
}

/** Another process's change shows within this. */
const FRESH_MS = 1000;

/** By their first bytes. SVG is left out, because it can carry script. */
const PICTURES = {
  "image/png": /^89504e470d0a1a0a/,
  "image/jpeg": /^ffd8ff/,
  "image/webp": /^52494646.{8}57454250/,
};

function typeOf(bytes: Uint8Array): string {
  const start = Buffer.from(bytes.subarray(0, 12)).toString("hex");
  const [type] = Object.entries(PICTURES).find(([, signature]) => signature.test(start)) ?? [];
  if (type) return type;
  throw new EidError("invalid_file", "The logo must be a PNG, JPEG or WebP picture. Save an SVG as PNG first.");
}

export function brandingStore(prisma: PrismaClient): BrandingStore {
  let known: Promise<Branding> = Promise.resolve({ name: null, logo: null });
  let staleAt = 0;

  async function read(): Promise<Branding> {
    const row = await prisma.branding.findFirst({ omit: { logo: true } });
    return { name: row?.name ?? null, logo: row?.logoDigest ? `/logo?v=${row.logoDigest}` : null };
  }

  async function write(
    data: { name: string | null } | { logo: Logo["bytes"] | null; logoDigest: string | null },
  ): Promise<void> {
    await prisma.branding.upsert({ where: { id: 1 }, create: { id: 1, ...data }, update: data, select: { id: true } });
    staleAt = 0;
  }

  return {
    branding(): Promise<Branding> {
      if (Date.now() >= staleAt) {
        const last = known;
        known = read().catch(() => last);
        staleAt = Date.now() + FRESH_MS;
      }
      return known;
    },
    setName: (name) => write({ name }),
    async logo(): Promise<Logo> {
      const bytes = (await prisma.branding.findFirst())?.logo;
      if (!bytes) throw new EidError("not_found", "This directory has no logo.");
      return { bytes, type: typeOf(bytes) };
    },
    async setLogo(logo): Promise<void> {
      if (logo) typeOf(logo);
      await write({ logo, logoDigest: logo && digestOf(logo).slice(0, 12) });
    },
  };
}
