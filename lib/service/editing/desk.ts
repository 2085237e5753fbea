import type { Account } from "@/lib/auth/account";
import type { SicTree } from "@/lib/catalog/sic-tree";
import type { PrismaClient } from "@/lib/db/generated/client";
import type { Writer } from "@/lib/directory/save";
import type { Engine } from "@/lib/matching/engine";
import type { ServiceContext } from "../context";

/** What each part of the editing service works with. */
export interface Desk {
  prisma: PrismaClient;
  sic: SicTree;
  engine(): Engine;
  /** Makes a change in the account's name. Searches show it by the time this resolves. */
  write<Result>(account: Account, change: (writer: Writer) => Promise<Result>): Promise<Result>;
}

export function deskOf({ database, live }: ServiceContext): Desk {
  return {
    prisma: database.prisma,
    sic: live.index.engine.parts.catalog.sic,
    engine: () => live.index.engine,
    async write<Result>({ actor }: Account, change: (writer: Writer) => Promise<Result>): Promise<Result> {
      const result = await change({ actor, fileCompany: live.index.engine.fileCompany });
      await live.catchUp();
      return result;
    },
  };
}
