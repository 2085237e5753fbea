import { EidError } from "@/lib/errors";
import { checksumOf, MAX_PACK_BYTES, type Pack, type PackFile } from "./packs";

/** Bounds on the download from one address. */
export interface DownloadLimits {
  maxBytes: number;
  /** The longest silence, before the answer or within it. */
  stallMs: number;
  totalMs: number;
}

export interface DownloadOptions {
  limits?: Partial<DownloadLimits>;
  /** Called with the bytes received from the address being tried. */
  onBytes?: (received: number) => void;
}

const LIMITS: DownloadLimits = { maxBytes: MAX_PACK_BYTES, stallMs: 20_000, totalMs: 300_000 };

/** `fetch` says only "fetch failed" or "terminated", and keeps the reason in `cause`. */
function detailOf(error: Error): string {
  const cause: NodeJS.ErrnoException = error.cause instanceof Error ? error.cause : error;
  return cause.message || (cause.code ?? error.message);
}

/** The body at an address, or why there is none. */
async function fetchBytes(address: string, { limits, onBytes }: DownloadOptions): Promise<Buffer | string> {
  const { maxBytes, stallMs, totalMs } = { ...LIMITS, ...limits };
  const controller = new AbortController();
  const stall = setTimeout(() => controller.abort(`stalled: nothing arrived for ${stallMs / 1000} s`), stallMs);
  const deadline = setTimeout(() => controller.abort(`did not finish within ${totalMs / 1000} s`), totalMs);
  const chunks: Uint8Array[] = [];
  let received = 0;
  let response: Response | undefined;
  try {
    response = await fetch(address, { signal: controller.signal });
    if (!response.ok) return `answered HTTP ${response.status}`;
    const reader = response.body?.getReader();
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      stall.refresh();
      received += chunk.value.length;
      if (received > maxBytes) return `sent more than the limit of ${maxBytes} bytes`;
      chunks.push(chunk.value);
      onBytes?.(received);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (controller.signal.aborted) return String(controller.signal.reason);
    if (!(error instanceof TypeError)) throw error;
    return `${response ? `was cut off after ${received} bytes` : "could not be reached"} (${detailOf(error)})`;
  } finally {
    clearTimeout(stall);
    clearTimeout(deadline);
    controller.abort();
  }
}

/** Downloads a pack from the first of its addresses that serves the right bytes. */
export async function downloadPack(pack: Pack, options: DownloadOptions = {}): Promise<PackFile> {
  const failures: string[] = [];
  for (const address of pack.addresses) {
    const bytes = await fetchBytes(address, options);
    if (typeof bytes === "string") failures.push(`${address} ${bytes}.`);
    else if (checksumOf(bytes) === pack.checksum) return { pack, bytes };
    else
      failures.push(
        `${address} sent a file with the wrong checksum (SHA-256 ${checksumOf(bytes)}, not ${pack.checksum}).`,
      );
  }
  throw new EidError(
    "download_failed",
    `Cannot download the ${pack.title}:\n  ${failures.join("\n  ")}\n` +
      "Check the network and try again, or save the files that `eid reference list` names in a folder " +
      "and run `eid reference install --from DIR`.",
  );
}
