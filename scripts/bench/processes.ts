import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { packagePath } from "@/lib/paths";

export interface StartedServer {
  url: string;
  /** From the command to the first answer of /api/v1/health. */
  readyMs: number;
  companies: number;
}

function environment(dataDir: string): NodeJS.ProcessEnv {
  return { ...process.env, EID_DATA_DIR: dataDir, DATABASE_URL: "", HOST: "127.0.0.1", PORT: "0" };
}

export async function runEid(dataDir: string, args: string[]): Promise<void> {
  const options = { env: environment(dataDir), maxBuffer: Number.POSITIVE_INFINITY };
  await promisify(execFile)(process.execPath, [packagePath("build/eid.js"), ...args], options);
}

/** Uses a new connection each time: `fetch` on a kept-alive one can add a flat 40 ms that is not the server's. */
export async function getBody(url: string): Promise<string> {
  const [response] = await once(get(url, { agent: false }), "response");
  const body = await text(response);
  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}: ${body}`);
  return body;
}

/** Runs `npm start` for as long as `work` takes. */
export async function withServer(dataDir: string, work: (server: StartedServer) => Promise<void>): Promise<void> {
  const start = performance.now();
  const npm = spawn("npm", ["start"], {
    cwd: packagePath("."),
    env: environment(dataDir),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(npm, "close");
  try {
    const url = await new Promise<string>((resolve, reject) => {
      npm.stdout.on("data", (chunk) => {
        const address = /http:\/\/\S+/.exec(String(chunk))?.[0];
        if (address) resolve(address);
      });
      closed.then(() => reject(new Error("npm start ended before it was ready.")), reject);
    });
    const { companies } = JSON.parse(await getBody(`${url}/api/v1/health`));
    await work({ url, readyMs: performance.now() - start, companies });
  } finally {
    npm.kill();
    await closed;
  }
}
