/** Every failure that a user can cause or cure, with the HTTP status that reports it. */
export const STATUS_OF = {
  invalid_request: 400,
  invalid_setting: 400,
  invalid_file: 400,
  address_refused: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  method_not_allowed: 405,
  conflict: 409,
  body_too_large: 413,
  file_too_large: 413,
  too_many_requests: 429,
  too_many_exports: 429,
  too_many_contacts: 429,
  port_unavailable: 503,
  folder_locked: 503,
  folder_unusable: 503,
  database_unreachable: 503,
  database_unusable: 503,
  disk_full: 507,
  download_failed: 502,
  checksum_mismatch: 502,
} as const;

export type ErrorCode = keyof typeof STATUS_OF;

interface Particulars extends ErrorOptions {
  fields?: Record<string, string>;
  retryAfter?: number;
}

/** An error whose message names the cause and the cure, and is fit to show as it is. */
export class EidError extends Error {
  override readonly name: string = "EidError";
  readonly code: ErrorCode;
  readonly status: number;
  /** A message for each request field at fault. */
  readonly fields: Record<string, string> | undefined;
  /** Seconds until a limit that was reached starts afresh. */
  readonly retryAfter: number | undefined;

  constructor(code: ErrorCode, message: string, options: Particulars = {}) {
    super(message, options);
    this.code = code;
    this.status = STATUS_OF[code];
    this.fields = options.fields;
    this.retryAfter = options.retryAfter;
  }
}

/** Next bundles its own copy of this module, so `instanceof EidError` is false for errors from the server's copy. */
export function isEidError(error: unknown): error is EidError {
  return error instanceof Error && error.name === "EidError";
}
