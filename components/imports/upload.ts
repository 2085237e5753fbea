import type { ErrorBody } from "@/lib/http/error-response";
import { MOST_UPLOAD_BYTES } from "@/lib/service/imports/requests";

/** Sends a file and gives its import's id. With `XMLHttpRequest`, because `fetch` tells nothing of an upload's progress. */
export function upload(file: File, signal: AbortSignal, onProgress: (bytes: number) => void): Promise<number> {
  return new Promise((resolve, reject) => {
    if (file.size > MOST_UPLOAD_BYTES)
      throw new Error(`${file.name} holds more than 1 GB. Split it into several files.`);
    const request = new XMLHttpRequest();
    request.open("POST", `/api/admin/imports?${new URLSearchParams({ name: file.name })}`);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded }): void => onProgress(loaded);
    request.onloadend = (): void => {
      const { id, error }: { id?: number } & Partial<ErrorBody> = request.response ?? {};
      const fault =
        request.status === 413
          ? "A proxy in front of the directory refuses a file of this size. Raise its limit, or use eid import."
          : "The upload broke off. Check the connection and try again.";
      if (id) resolve(id);
      else reject(new Error(error?.message ?? fault));
    };
    signal.addEventListener("abort", () => request.abort());
    request.send(file);
  });
}
