CREATE TYPE "visit_outcome" AS ENUM ('waiting', 'drafted', 'proposed', 'known', 'refused', 'failed');

CREATE TABLE "site_visit" (
    "job_id" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "address" TEXT NOT NULL,
    "outcome" "visit_outcome" NOT NULL DEFAULT 'waiting',
    "reason" TEXT NOT NULL DEFAULT '',
    "company_id" INTEGER,

    CONSTRAINT "site_visit_pkey" PRIMARY KEY ("job_id","position")
);

CREATE INDEX "site_visit_company_id_idx" ON "site_visit"("company_id");

ALTER TABLE "site_visit" ADD CONSTRAINT "site_visit_job_id_fkey" FOREIGN KEY ("job_id") REFERENCES "job"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "site_visit" ADD CONSTRAINT "site_visit_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "company"("id") ON DELETE SET NULL ON UPDATE CASCADE;
