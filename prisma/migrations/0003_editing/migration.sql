-- CreateEnum
CREATE TYPE "review_kind" AS ENUM ('submission', 'correction', 'report', 'draft', 'duplicate', 'code', 'place');

-- AlterEnum


ALTER TYPE "company_status" ADD VALUE 'deleted';
ALTER TYPE "company_status" ADD VALUE 'merged';
ALTER TYPE "company_status" ADD VALUE 'discarded';

-- AlterEnum


ALTER TYPE "change_kind" ADD VALUE 'edited';
ALTER TYPE "change_kind" ADD VALUE 'deleted';
ALTER TYPE "change_kind" ADD VALUE 'restored';
ALTER TYPE "change_kind" ADD VALUE 'merged';
ALTER TYPE "change_kind" ADD VALUE 'reverted';
ALTER TYPE "change_kind" ADD VALUE 'undone';

-- AlterTable
ALTER TABLE "company" ADD COLUMN     "corrected_fields" TEXT[] DEFAULT ARRAY[]::TEXT[],
ADD COLUMN     "is_gathered" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "name_key" INTEGER,
ADD COLUMN     "phone_key" INTEGER,
ADD COLUMN     "site_key" INTEGER,
ADD COLUMN     "street_key" INTEGER,
ADD COLUMN     "words" TEXT;

-- AlterTable
ALTER TABLE "company_change" ADD COLUMN     "import_id" INTEGER;

-- CreateTable
CREATE TABLE "company_alias" (
    "identity" TEXT NOT NULL,
    "company_id" INTEGER NOT NULL,

    CONSTRAINT "company_alias_pkey" PRIMARY KEY ("identity")
);

-- CreateTable
CREATE TABLE "company_merge" (
    "company_id" INTEGER NOT NULL,
    "into_id" INTEGER NOT NULL,

    CONSTRAINT "company_merge_pkey" PRIMARY KEY ("company_id")
);

-- CreateTable
CREATE TABLE "import_sighting" (
    "import_id" INTEGER NOT NULL,
    "company_id" INTEGER NOT NULL,
    "products" TEXT[] DEFAULT ARRAY[]::TEXT[],

    CONSTRAINT "import_sighting_pkey" PRIMARY KEY ("company_id","import_id")
);

-- CreateTable
CREATE TABLE "review_item" (
    "id" SERIAL NOT NULL,
    "kind" "review_kind" NOT NULL,
    "rank" INTEGER NOT NULL DEFAULT 0,
    "company_id" INTEGER,
    "other_id" INTEGER,
    "reasons" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "proposal" JSONB,
    "message" TEXT,
    "email" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "review_item_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "company_alias_company_id_idx" ON "company_alias"("company_id");

-- CreateIndex
CREATE INDEX "company_merge_into_id_idx" ON "company_merge"("into_id");

-- CreateIndex
CREATE INDEX "review_item_kind_rank_id_idx" ON "review_item"("kind", "rank", "id");

-- CreateIndex
CREATE INDEX "review_item_company_id_idx" ON "review_item"("company_id");

-- CreateIndex
CREATE INDEX "review_item_other_id_idx" ON "review_item"("other_id");

-- CreateIndex
CREATE INDEX "company_name_key_idx" ON "company"("name_key");

-- CreateIndex
CREATE INDEX "company_street_key_idx" ON "company"("street_key");

-- CreateIndex
CREATE INDEX "company_site_key_idx" ON "company"("site_key");

-- CreateIndex
CREATE INDEX "company_phone_key_idx" ON "company"("phone_key");

-- CreateIndex
CREATE INDEX "company_status_id_idx" ON "company"("status", "id");

-- CreateIndex
CREATE INDEX "company_change_import_id_company_id_idx" ON "company_change"("import_id", "company_id");

-- AddForeignKey
ALTER TABLE "company_alias" ADD CONSTRAINT "company_alias_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "company"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "company_merge" ADD CONSTRAINT "company_merge_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "company"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "company_merge" ADD CONSTRAINT "company_merge_into_id_fkey" FOREIGN KEY ("into_id") REFERENCES "company"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "import_sighting" ADD CONSTRAINT "import_sighting_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "company"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "review_item" ADD CONSTRAINT "review_item_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "company"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "review_item" ADD CONSTRAINT "review_item_other_id_fkey" FOREIGN KEY ("other_id") REFERENCES "company"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- Prisma's schema language cannot state what follows.

CREATE INDEX "company_words_idx" ON "company" USING GIN (array_to_tsvector(string_to_array("words", ' ')));

ALTER TABLE "company_merge" ADD CONSTRAINT "company_merge_check" CHECK ("company_id" <> "into_id");
