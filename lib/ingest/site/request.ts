import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { isIP, type LookupFunction } from "node:net";
import { pipeline, Readable, type Transform } from "node:stream";
import { constants, createBrotliDecompress, createUnzip } from "node:zlib";
import { EidError, isEidError } from "@/lib/errors";
import type { AddressRule } from "./address-rule";

/** The name to address in robots.txt. */
export const ROBOT = "EIDBot";

export interface Answer {
  status: number;
  /** Where a redirect leads, as the site wrote it. */
  location?: string;
  contentType: string;
  /** Empty unless the status is a success and the type is wanted. A long one is cut off at the limit. */
  body: Buffer;
}

export interface RequestOptions {
  rule: AddressRule;
  signal: AbortSignal;
  mostBytes: number;
  wantedType: RegExp;
}

const HEADERS = {
  "User-Agent": `Mozilla/5.0 (compatible; ${ROBOT}/1.0; supplier directory)`,
  Accept: "text/html, application/xhtml+xml, text/plain;q=0.5, */*;q=0.1",
  "Accept-Encoding": "gzip, br",
  "Accept-Language": "en, *;q=0.5",
};

/** Each takes a stream that stops short for a whole one, as that of a page cut off at the limit does. */
const UNPACKERS = new Map<string, () => Transform>([
  ["gzip", () => createUnzip({ finishFlush: constants.Z_SYNC_FLUSH })],
  ["br", () => createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH })],
]);

async function* upTo(mostBytes: number, chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let left = mostBytes;
  for await (const chunk of chunks) {
    yield chunk.subarray(0, left);
    left -= chunk.length;
    if (left <= 0) return;
  }
}

async function readBody(response: IncomingMessage, mostBytes: number): Promise<Buffer> {
  const sent = Readable.from(upTo(mostBytes, response));
  const unpacker = UNPACKERS.get(response.headers["content-encoding"]?.toLowerCase() ?? "");
  // A failure of either stream comes out of the reading.
  const unpacked = unpacker ? pipeline(sent, unpacker(), () => {}) : sent;
  return Buffer.concat(await Readable.from(upTo(mostBytes, unpacked)).toArray());
}

/** Answers with the addresses that were checked, so that no second look-up can lead elsewhere. */
function lookupAmong(addresses: string[]): LookupFunction {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  return (_hostname, _options, answer) => answer(null, found);
}

async function send(url: URL, { rule, signal, mostBytes, wantedType }: RequestOptions): Promise<Answer> {
  signal.throwIfAborted();
  // A look-up cannot be aborted, only left behind.
  const addresses = await Promise.race([rule(url), once(signal, "abort").then(() => Promise.reject(signal.reason))]);
  // With `autoSelectFamily` Node asks `lookup` for all addresses. No shared agent, whose sockets another check opened.
  const options = { headers: HEADERS, lookup: lookupAmong(addresses), autoSelectFamily: true, agent: false, signal };
  const request = (url.protocol === "https:" ? https : http).get(url, options).on("error", () => {});
  try {
    const [response] = (await once(request, "response", { signal })) as [IncomingMessage];
    const { statusCode: status = 0, headers } = response;
    const contentType = headers["content-type"] ?? "";
    const isWanted = status >= 200 && status < 300 && wantedType.test(contentType);
    const body = isWanted ? await readBody(response, mostBytes) : Buffer.alloc(0);
    signal.throwIfAborted();
    // Node reads a header as Latin-1, and sites write UTF-8 there.
    const location = status >= 300 && status < 400 ? headers.location : undefined;
    return { status, location: location && Buffer.from(location, "latin1").toString(), contentType, body };
  } finally {
    request.destroy();
  }
}

function faultOf({ code = "no answer" }: NodeJS.ErrnoException): string {
  if (code === "ENOTFOUND") return "is not a known name. Check its spelling";
  if (code === "EAI_AGAIN") return "could not be looked up. Check that this server can reach the internet";
  if (/CERT|SSL|TLS|SIGNATURE|EPROTO/.test(code))
    return `has no valid secure connection (${code}). Try it with http://`;
  return `could not be read (${code}). Check the address, or try again later`;
}

/** One GET, which follows no redirect. */
export async function request(url: URL, options: RequestOptions): Promise<Answer> {
  if (!/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new EidError("address_refused", "Only http and https addresses without a password are read.");
  }
  return send(url, options).catch((cause) => {
    if (isEidError(cause)) throw cause;
    const fault = options.signal.aborted ? "did not answer in time. Try again later" : faultOf(cause);
    throw new EidError("download_failed", `${url.host} ${fault}.`, { cause });
  });
}
