CREATE TYPE "import_state" AS ENUM (
    'uploading', 'checking', 'ready', 'rehearsing', 'rehearsed', 'importing', 'imported', 'undoing', 'undone'
);

CREATE TABLE "import" (
    "id" SERIAL NOT NULL,
    "file_name" TEXT NOT NULL,
    "size" INTEGER NOT NULL DEFAULT 0,
    "digest" TEXT,
    "actor" TEXT NOT NULL,
    "state" "import_state" NOT NULL DEFAULT 'uploading',
    "job_id" INTEGER,
    "layout" TEXT,
    "mapping" JSONB NOT NULL DEFAULT '[]',
    "counts" JSONB NOT NULL DEFAULT '{}',
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "import_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "import_chunk" (
    "import_id" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "import_chunk_pkey" PRIMARY KEY ("import_id", "position")
);

CREATE TABLE "import_batch" (
    "import_id" INTEGER NOT NULL,
    "last_line" INTEGER NOT NULL,
    "kinds" TEXT[],
    "results" BYTEA NOT NULL,

    CONSTRAINT "import_batch_pkey" PRIMARY KEY ("import_id", "last_line")
);

CREATE UNIQUE INDEX "import_job_id_key" ON "import"("job_id");

ALTER TABLE "import" ADD CONSTRAINT "import_job_id_fkey"
    FOREIGN KEY ("job_id") REFERENCES "job"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "import_chunk" ADD CONSTRAINT "import_chunk_import_id_fkey"
    FOREIGN KEY ("import_id") REFERENCES "import"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "import_batch" ADD CONSTRAINT "import_batch_import_id_fkey"
    FOREIGN KEY ("import_id") REFERENCES "import"("id") ON DELETE CASCADE ON UPDATE CASCADE;
