import { EidError, type ErrorCode } from "@/lib/errors";
import { DISK_FULL_CODE, diskFull } from "./disk-full";

const SYSTEM_CODE = /^E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN|NOENT)$/;
/** SQLSTATE class 08 (connection exception), and a server that is stopping, has crashed or is starting. */
const SQL_STATE = /^(08...|57P0[123])$/;
const ADAPTER_KIND = /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TooManyConnections)$/;
/** The driver gives these no code. */
const DRIVER_MESSAGE = /^(Connection terminated|Client has encountered a connection error|timeout expired$)/;
/** Why a dead host could not be replaced. */
const RESTART_CODES: ErrorCode[] = ["folder_locked", "folder_unusable", "database_unusable", "disk_full"];

interface AdapterFailure {
  kind?: string;
  originalCode?: string;
}

interface PrismaFailure extends Error {
  code?: string;
  /** Without this mark of Prisma's, a system error could as well come from a file or a download. */
  clientVersion?: string;
  cause?: AdapterFailure;
  meta?: { driverAdapterError?: { cause?: AdapterFailure } };
}

function adapterFailure(error: PrismaFailure): AdapterFailure | undefined {
  return error.meta?.driverAdapterError?.cause ?? error.cause;
}

function isLostConnection(error: PrismaFailure): boolean {
  const failure = adapterFailure(error);
  return (
    (error.clientVersion !== undefined && SYSTEM_CODE.test(error.code ?? "")) ||
    SQL_STATE.test(failure?.originalCode ?? "") ||
    ADAPTER_KIND.test(failure?.kind ?? "") ||
    DRIVER_MESSAGE.test(error.message)
  );
}

/** Recognises a lost connection in an error thrown by Prisma, and a full disk in any. */
export function explainDatabaseError(error: unknown): EidError | undefined {
  if (!(error instanceof Error)) return undefined;
  const failure = error as PrismaFailure;
  // Prisma rethrows an EidError as an error of its own with the same code, and with the message as its last line.
  const restartCode = failure.clientVersion && RESTART_CODES.find((code) => code === failure.code);
  if (restartCode)
    return new EidError(restartCode, error.message.slice(error.message.lastIndexOf("\n") + 1), { cause: error });
  if (DISK_FULL_CODE.test(adapterFailure(failure)?.originalCode ?? failure.code ?? "")) return diskFull(error);
  if (!isLostConnection(failure)) return undefined;
  return new EidError(
    "database_unreachable",
    "The connection to the database was lost. Try again; if this goes on, check that the database is running.",
    { cause: error },
  );
}
