import { randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import type { Database } from "@/lib/db/database";
import { bufferSource } from "@/lib/files/source";
import { STORE_KINDS, type TemporaryDatabase, temporaryDatabase } from "@/test/stores";
import { readImport } from "./record";
import { beginStep, cancelImport, discardImport, sweepImports } from "./steps";
import { storedSource, storeFile } from "./stored-file";

const ABOUT = { fileName: "list.csv", actor: "admin" };

describe.each(STORE_KINDS)("a file kept in %s", (kind) => {
  let database: TemporaryDatabase;
  let prisma: Database["prisma"];
  beforeAll(async () => {
    database = await temporaryDatabase(kind);
    ({ prisma } = database);
  });
  afterAll(() => database.close());

  async function keep(state: "uploading" | "ready" | "importing", bytes = Buffer.from("name\nAcme")) {
    const id = await storeFile(prisma, ABOUT, bufferSource("", bytes).read());
    await prisma.import.update({ where: { id }, data: { state } });
    return id;
  }

  it("gives back any range of its bytes", async () => {
    const bytes = randomBytes(2_200_000);
    const source = storedSource(prisma, await readImport(prisma, await keep("ready", bytes)));
    for (const range of [[], [1_048_570, 1_048_580], [2_097_152], [5, 5]]) {
      expect((await buffer(source.read(...range))).equals(bytes.subarray(...range))).toBe(true);
    }
  });

  it("leaves nothing behind when its upload breaks off", async () => {
    async function* broken() {
      yield Buffer.alloc(2_000_000);
      throw new Error("gone");
    }
    const counts = async () => [await prisma.import.count(), await prisma.importChunk.count()];
    const before = await counts();
    await expect(storeFile(prisma, ABOUT, broken())).rejects.toThrow("gone");
    expect(await counts()).toEqual(before);
  });

  it("is imported once when two people ask at once, and cannot then be discarded", async () => {
    const id = await keep("ready");
    const publish = () => beginStep(prisma, id, { step: "publish", mapping: ["name"] }, "admin");
    const answers = await Promise.allSettled([publish(), publish()]);
    expect(answers.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    await cancelImport(prisma, id);
    await expect(discardImport(prisma, id)).rejects.toThrow(/Resume or undo it/);
  });

  it("is not undone while another is published, nor the other way round", async () => {
    const [one, other] = [await keep("importing"), await keep("importing")];
    await beginStep(prisma, one, { step: "resume" }, "admin");
    await expect(beginStep(prisma, other, { step: "undo" }, "admin")).rejects.toThrow(`${one} is being published`);
    await cancelImport(prisma, one);
    await beginStep(prisma, other, { step: "undo" }, "admin");
    await expect(beginStep(prisma, one, { step: "resume" }, "admin")).rejects.toThrow(`${other} is being undone`);
    await cancelImport(prisma, other);
  });

  it("is removed when nobody has come back for it, but not while its job waits", async () => {
    const ids = [await keep("uploading"), await keep("ready"), await keep("importing"), await keep("importing")];
    const [, , stopped = 0, waiting = 0] = ids;
    const fresh = await keep("ready");
    await beginStep(prisma, waiting, { step: "resume" }, "admin");
    await prisma.import.updateMany({ where: { id: { in: ids } }, data: { updatedAt: new Date(0) } });
    await sweepImports(prisma);
    const where = { importId: { in: [...ids, fresh] } };
    const kept = await prisma.importChunk.findMany({ where, orderBy: { importId: "asc" } });
    expect(kept.map(({ importId }) => importId)).toEqual([waiting, fresh]);
    await expect(beginStep(prisma, stopped, { step: "resume" }, "admin")).rejects.toThrow(/no longer stored/);
  });
});
