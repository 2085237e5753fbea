// Another EID process for tests to run beside, or to kill: client-process.ts SETTINGS_JSON ROLE
import { once } from "node:events";
import { openDatabase } from "@/lib/db/database";
import { claimForServing } from "@/lib/db/folder-lock";

const settings = JSON.parse(process.argv[2] ?? "");

async function reportAndWait(): Promise<void> {
  console.log("ready");
  await once(process.stdin.resume(), "end");
}

/** Statements of different shapes, so that a message that strays to another's statement cannot pass unseen. */
async function checkOwnAnswers(): Promise<void> {
  const { prisma, close } = await openDatabase(settings);
  await reportAndWait();
  const ask = async (round: number): Promise<void> => {
    const mark = `${process.pid}/${round}`;
    const sql = `SELECT $1::text || '${mark}' AS echo, 1 / $2::int AS quotient`;
    const query = prisma.$queryRawUnsafe<{ echo: string }[]>(sql, mark, round % 7);
    const answer = await (round % 5 ? query : prisma.$transaction([query]).then(([rows]) => rows)).then(
      (rows) => rows[0]?.echo,
      (error: Error) => error.message.match(/division by zero/)?.[0],
    );
    if (answer !== (round % 7 ? mark + mark : "division by zero")) throw new Error(`${mark} was answered ${answer}`);
  };
  await Promise.all(Array.from({ length: 300 }, (_, round) => ask(round)));
  await close();
}

async function stayInTransaction(): Promise<void> {
  const { prisma } = await openDatabase(settings);
  await prisma.$transaction(async (transaction) => {
    await transaction.directoryState.updateMany({ data: { revision: 999 } });
    await reportAndWait();
  });
}

const ROLES = {
  checkOwnAnswers,
  stayInTransaction,
  async beginOpening(): Promise<void> {
    void openDatabase(settings);
    process.kill(process.pid, "SIGKILL");
  },
  async serve(): Promise<void> {
    claimForServing(settings.dataDir);
    await reportAndWait();
  },
};

export type Role = keyof typeof ROLES;

await ROLES[process.argv[3] as Role]();
