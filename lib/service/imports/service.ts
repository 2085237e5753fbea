import type { Mapping } from "@/lib/ingest/columns";
import type { ExportFormat } from "@/lib/ingest/export-file";
import type { ExplainedRow } from "@/lib/ingest/runs/results";
import type { ServiceContext } from "../context";
import type { ImportAction, RowsRequest } from "./requests";
import type { ImportView, Preview } from "./view";

export interface Upload {
  name: string;
  /** As the request declares it, if it does. */
  size: number;
  body: AsyncIterable<Uint8Array>;
}

export interface ImportsService {
  /** Keeps a file and queues the job that checks it. */
  upload(file: Upload, actor: string): Promise<{ id: number }>;
  list(before?: number): Promise<{ imports: ImportView[]; hasMore: boolean }>;
  read(id: number): Promise<ImportView>;
  preview(id: number, mapping: Mapping): Promise<Preview>;
  act(id: number, action: ImportAction, actor: string): Promise<void>;
  rows(id: number, request: RowsRequest): Promise<{ rows: ExplainedRow[]; hasMore: boolean }>;
  download(id: number, rows: "refused" | "all"): Promise<AsyncIterable<Buffer>>;
  export(format: ExportFormat): Promise<AsyncIterable<Buffer>>;
}

export function importsService({ database }: ServiceContext): ImportsService {
  // Loaded at the first call, to keep the readers and writers out of the server's start.
  const load = async (): Promise<ImportsService> => (await import("./methods")).importMethods(database.prisma);
  return {
    upload: async (...given) => (await load()).upload(...given),
    list: async (...given) => (await load()).list(...given),
    read: async (...given) => (await load()).read(...given),
    preview: async (...given) => (await load()).preview(...given),
    act: async (...given) => (await load()).act(...given),
    rows: async (...given) => (await load()).rows(...given),
    download: async (...given) => (await load()).download(...given),
    export: async (...given) => (await load()).export(...given),
  };
}
