import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { EVENTUALLY, startClient } from "@/test/db/fixtures";
import { STORE_KINDS, type TemporaryDatabase, temporaryDatabase } from "@/test/stores";
import { type Database, explainDatabaseError } from "./database";
import { Prisma } from "./generated/client";

describe.each(STORE_KINDS)("the %s database", (kind) => {
  let database: TemporaryDatabase;
  let prisma: Database["prisma"];

  beforeAll(async () => {
    database = await temporaryDatabase(kind);
    prisma = database.prisma;
  });
  afterAll(() => database.close());

  const createCompany = (fields: Partial<Prisma.CompanyCreateInput>) =>
    prisma.company.create({
      data: { slug: crypto.randomUUID(), identity: crypto.randomUUID(), name: "Acme", ...fields },
    });
  const filedUnder = (code: string, confidence = 1) => ({
    industries: { create: { position: 0, origin: "given" as const, code, confidence } },
  });

  it("starts with one row of directory state, and takes no second", async () => {
    expect(database.kind).toBe(kind);
    expect(await prisma.directoryState.findMany()).toMatchObject([{ id: 1, revision: 0 }]);
    await expect(prisma.directoryState.create({ data: { id: 2 } })).rejects.toThrow("directory_state_id_check");
  });

  it.each(Object.values(Prisma.ModelName))("has every column of the %s model", async (model) => {
    const table = Reflect.get(prisma, model.charAt(0).toLowerCase() + model.slice(1));
    await expect(table.findMany()).resolves.toBeInstanceOf(Array);
  });

  it.each([
    ["company_name_check", { name: " \t" }],
    ["company_country_check", { country: "us" }],
    ["company_country_check", { country: "USA" }],
    ["company_latitude_check", { latitude: 90.1 }],
    ["company_longitude_check", { longitude: -180.1 }],
    ["company_employees_check", { employeesMin: -1 }],
    ["company_employees_check", { employeesMax: -1 }],
    ["company_employees_check", { employeesMin: 5, employeesMax: 4 }],
    ["company_industry_code_check", filedUnder("L")],
    ["company_industry_code_check", filedUnder("35931")],
    ["company_industry_confidence_check", filedUnder("35", 1.01)],
    ["product_name_check", { products: { create: { position: 0, name: "" } } }],
  ])("enforces %s against %j", async (constraint, fields) => {
    await expect(createCompany(fields)).rejects.toThrow(constraint);
  });

  it("accepts values at the edges of the constraints", async () => {
    const fields = { name: "株", country: "JP", latitude: -90, longitude: 180, employeesMin: 0, employeesMax: 0 };
    expect(await createCompany({ ...fields, ...filedUnder("K", 0) })).toMatchObject(fields);
  });

  it("answers the next query after an error, and does not take the error for a lost connection", async () => {
    const error = await prisma.$queryRaw`SELECT 1 / ${0}::int`.catch((thrown) => thrown);
    expect(error.message).toContain("division by zero");
    expect(explainDatabaseError(error)).toBeUndefined();
    expect(await prisma.$queryRaw`SELECT ${2}::int AS n`).toEqual([{ n: 2 }]);
  });

  it("rolls back a transaction in which a statement fails", async () => {
    const raise = prisma.directoryState.updateMany({ data: { revision: 7 } });
    await expect(prisma.$transaction([raise, createCompany({ name: "" })])).rejects.toThrow("company_name_check");
    expect(await prisma.directoryState.findFirst()).toMatchObject({ revision: 0 });
  });

  it("carries statements and results of many megabytes", async () => {
    const text = "é0123456789".repeat(2_000_000);
    const [row] = await prisma.$queryRaw<{ echo: string }[]>`SELECT ${text}::text AS echo`;
    expect(row.echo === text).toBe(true);
    expect(await prisma.$queryRaw`SELECT repeat('x', 100) FROM generate_series(1, 50000)`).toHaveLength(50_000);
  });

  it("gives concurrent connections from several processes their own answers", async () => {
    const clients = [1, 2, 3].map(() => startClient(database.settings, "checkOwnAnswers"));
    await Promise.all(clients.map((client) => client.ready));
    expect(await Promise.all(clients.map((client) => client.finish()))).toEqual([0, 0, 0]);
  });

  it("rolls back the transaction of a killed client, and serves those who waited for it", async () => {
    const client = startClient(database.settings, "stayInTransaction");
    expect(String(await client.ready)).toContain("ready");
    const waiting = prisma.$queryRaw`SELECT revision FROM directory_state FOR UPDATE`.then((rows) => rows);
    await client.kill();
    expect(await waiting).toEqual([{ revision: 0 }]);
  });

  it("lets transactions wait behind one that outlasts Prisma's default limits", async () => {
    const raise = { where: { id: 1 }, data: { catalogRevision: { increment: 1 } } };
    let waiting: Promise<unknown>[] = [];
    await prisma.$transaction(async (transaction) => {
      await transaction.directoryState.update(raise);
      waiting = Array.from({ length: 15 }, () => prisma.$transaction((other) => other.directoryState.update(raise)));
      await sleep(5200);
    });
    await Promise.all(waiting);
    expect(await prisma.directoryState.findFirst()).toMatchObject({ catalogRevision: 16 });
  });

  it("explains a connection that is lost under a query, then connects again", async () => {
    const fatal = {
      embedded: "SET exit_on_error = on; SELECT 1 / 0",
      server: "SELECT pg_terminate_backend(pg_backend_pid()), pg_sleep(1)",
    };
    const error = await prisma.$executeRawUnsafe(fatal[kind]).catch((thrown) => thrown);
    expect(explainDatabaseError(error)).toMatchObject({ code: "database_unreachable" });
    await expect.poll(() => prisma.directoryState.count(), EVENTUALLY).toBe(1);
  });
});

it("does not take a missing file for a lost connection", () => {
  expect(explainDatabaseError(Object.assign(new Error("no such file"), { code: "ENOENT" }))).toBeUndefined();
});
