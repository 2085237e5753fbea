// Saves pairs of companies until it is killed, and prints each pair that was acknowledged: SETTINGS_JSON PREFIX
import { writeSync } from "node:fs";
import { openDatabase } from "@/lib/db/database";
import { blankProfile } from "@/lib/directory/profile";
import { saveCompanies } from "@/lib/directory/save";

const { prisma } = await openDatabase(JSON.parse(process.argv[2] ?? ""));
const products = [{ name: "skids", description: null, goodsCode: null, attributes: {}, role: "sold" as const }];
const fileCompany = () => ({ filings: [{ code: "2448", origin: "given" as const, confidence: 1 }], unknownCodes: [] });

for (let count = 0; ; count++) {
  const source = `${process.argv[3]}x${count}`;
  const pair = ["North", "South"].map((half) => ({ ...blankProfile(`${half}${source}`), source, products }));
  await saveCompanies(prisma, pair, { actor: "writer", fileCompany });
  writeSync(1, `${source}\n`);
}
