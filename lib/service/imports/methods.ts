import { loadCatalog } from "@/lib/catalog/catalog";
import type { PrismaClient } from "@/lib/db/generated/client";
import { EidError } from "@/lib/errors";
import { FILE_LIMITS, tooLarge } from "@/lib/files/limits";
import { exportDirectory } from "@/lib/ingest/export-file";
import { refusedRowsCsv, reportCsv } from "@/lib/ingest/runs/downloads";
import { listImports, readChecked, readImport } from "@/lib/ingest/runs/record";
import { firstResults, readResults } from "@/lib/ingest/runs/results";
import { beginStep, cancelImport, discardImport } from "@/lib/ingest/runs/steps";
import { storeFile } from "@/lib/ingest/runs/stored-file";
import type { ImportsService } from "./service";
import { importView, previewOf } from "./view";

const PAGE = { imports: 20, rows: 50 };

/** A sender who gives up is no fault of the server's. */
async function* received(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  try {
    yield* body;
  } catch (cause) {
    throw new EidError("invalid_request", "The upload broke off. Send the file again.", { cause });
  }
}

export function importMethods(prisma: PrismaClient): ImportsService {
  const { sic } = loadCatalog();
  return {
    async upload({ name, size, body }, actor): ReturnType<ImportsService["upload"]> {
      if (size > FILE_LIMITS.bytes) throw tooLarge(name);
      const id = await storeFile(prisma, { fileName: name, actor }, received(body));
      await beginStep(prisma, id, { step: "check" }, actor);
      return { id };
    },
    async list(before): ReturnType<ImportsService["list"]> {
      const found = await listImports(prisma, { before, limit: PAGE.imports + 1 });
      return { imports: found.slice(0, PAGE.imports).map(importView), hasMore: found.length > PAGE.imports };
    },
    read: (id) => readImport(prisma, id).then(importView),
    preview: async (id, mapping) => previewOf((await readChecked(prisma, id)).table, mapping, sic),
    async act(id, action, actor): Promise<void> {
      if (action.step === "cancel") await cancelImport(prisma, id);
      else if (action.step === "discard") await discardImport(prisma, id);
      else await beginStep(prisma, id, action, actor);
    },
    async rows(id, request): ReturnType<ImportsService["rows"]> {
      const found = await firstResults(readResults(prisma, id, request), PAGE.rows + 1);
      return { rows: found.slice(0, PAGE.rows), hasMore: found.length > PAGE.rows };
    },
    download: async (id, rows) => (rows === "all" ? reportCsv : refusedRowsCsv)(prisma, await readChecked(prisma, id)),
    export: (format) => exportDirectory(prisma, format, { sic }),
  };
}
