import { setTimeout } from "node:timers/promises";
import { type APIRequestContext, expect } from "@playwright/test";
import type { Directory } from "./directory";

/** For `expect.poll`, on a machine that may be busy. */
export const EVENTUALLY = { timeout: 90_000, intervals: [50] };

/** Searches from several clients until `stop`. `answers` gets "200", or a failure's status and code. */
export function keepSearching({ url }: Directory) {
  const answers: string[] = [];
  let isStopped = false;
  const clients = Array.from({ length: 4 }, async () => {
    while (!isStopped) {
      const answer = await fetch(`${url}/api/v1/search`).then(
        async (response) => `${response.status} ${(await response.json()).error?.code ?? ""}`.trim(),
        (error) => `${error.cause}`,
      );
      answers.push(answer);
      await setTimeout(20);
    }
  });
  return {
    answers,
    async stop() {
      isStopped = true;
      await Promise.all(clients);
    },
  };
}

/** Uploads so many new companies, and returns once a job has published some of them. Gives a reader of the import. */
export async function beginImport(request: APIRequestContext, { url }: Directory, name: string, rows: number) {
  const lines = Array.from({ length: rows }, (_, row) => `${name} ${row},Dayton,OH,2448,Skids`);
  const data = ["name,city,region,sic,products", ...lines].join("\n");
  const { id } = await (await request.post(`${url}/api/admin/imports?name=${name}.csv`, { data })).json();
  const read = async () => (await request.get(`${url}/api/admin/imports/${id}`)).json();
  await expect.poll(read, EVENTUALLY).toMatchObject({ state: "ready", progress: null });
  const publishing = { step: "publish", mapping: (await read()).mapping };
  await expect(await request.post(`${url}/api/admin/imports/${id}/steps`, { data: publishing })).toBeOK();
  await expect.poll(async () => (await read()).progress?.done ?? 0, EVENTUALLY).toBeGreaterThan(0);
  return read;
}
