import { EidError } from "@/lib/errors";

/** The system's codes for a full disk and a used-up quota, and Postgres's for both. */
export const DISK_FULL_CODE = /^(ENOSPC|EDQUOT|53100)$/;

export function diskFull(cause?: unknown): EidError {
  return new EidError(
    "disk_full",
    "The disk is full. Make room where the database or the data folder is kept, and try again. Nothing that was saved is lost.",
    { cause },
  );
}
