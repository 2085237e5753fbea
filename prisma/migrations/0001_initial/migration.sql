-- CreateEnum
CREATE TYPE "company_status" AS ENUM ('draft', 'pending', 'published', 'archived');

-- CreateEnum
CREATE TYPE "business_type" AS ENUM ('manufacturer', 'distributor', 'retailer', 'contractor', 'service', 'producer', 'importer', 'exporter');

-- CreateEnum
CREATE TYPE "filing_origin" AS ENUM ('given', 'crosswalk', 'classifier', 'admin');

-- CreateEnum
CREATE TYPE "product_role" AS ENUM ('sold', 'wanted');

-- CreateEnum
CREATE TYPE "change_kind" AS ENUM ('created', 'updated');

-- CreateEnum
CREATE TYPE "lesson_kind" AS ENUM ('term', 'correction');

-- CreateTable
CREATE TABLE "company" (
    "id" SERIAL NOT NULL,
    "slug" TEXT NOT NULL,
    "identity" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "former_names" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "street" TEXT,
    "city" TEXT,
    "region" TEXT,
    "postal_code" TEXT,
    "country" TEXT,
    "latitude" DOUBLE PRECISION,
    "longitude" DOUBLE PRECISION,
    "website" TEXT,
    "email" TEXT,
    "phone" TEXT,
    "sic_codes" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "naics_codes" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "description" TEXT,
    "advertisement" TEXT,
    "business_types" "business_type"[] DEFAULT ARRAY[]::"business_type"[],
    "certifications" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "employees_min" INTEGER,
    "employees_max" INTEGER,
    "annual_sales" BIGINT,
    "assets" BIGINT,
    "currency" TEXT,
    "year_founded" INTEGER,
    "status" "company_status" NOT NULL DEFAULT 'draft',
    "is_sample" BOOLEAN NOT NULL DEFAULT false,
    "source" TEXT,
    "confirmed_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "company_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "company_industry" (
    "company_id" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "code" TEXT NOT NULL,
    "origin" "filing_origin" NOT NULL,
    "confidence" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "company_industry_pkey" PRIMARY KEY ("company_id","position")
);

-- CreateTable
CREATE TABLE "product" (
    "company_id" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "description" TEXT,
    "goods_code" TEXT,
    "attributes" JSONB NOT NULL DEFAULT '{}',
    "role" "product_role" NOT NULL DEFAULT 'sold',

    CONSTRAINT "product_pkey" PRIMARY KEY ("company_id","position")
);

-- CreateTable
CREATE TABLE "company_change" (
    "revision" INTEGER NOT NULL,
    "company_id" INTEGER NOT NULL,
    "kind" "change_kind" NOT NULL,
    "actor" TEXT NOT NULL,
    "before" JSONB NOT NULL DEFAULT '{}',
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "company_change_pkey" PRIMARY KEY ("revision","company_id")
);

-- CreateTable
CREATE TABLE "directory_state" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "catalog_revision" INTEGER NOT NULL DEFAULT 0,
    "has_real_listings" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "directory_state_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "reference_pack" (
    "name" TEXT NOT NULL,
    "checksum" TEXT NOT NULL,
    "installed_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "reference_pack_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "reference_heading" (
    "pack_name" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "code" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "reference_heading_pkey" PRIMARY KEY ("pack_name","position")
);

-- CreateTable
CREATE TABLE "industry_description" (
    "pack_name" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "industry_description_pkey" PRIMARY KEY ("pack_name","code")
);

-- CreateTable
CREATE TABLE "cross_reference" (
    "pack_name" TEXT NOT NULL,
    "from_code" TEXT NOT NULL,
    "to_code" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "cross_reference_pkey" PRIMARY KEY ("pack_name","from_code","to_code")
);

-- CreateTable
CREATE TABLE "lesson" (
    "key" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "kind" "lesson_kind" NOT NULL,
    "text" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "lesson_pkey" PRIMARY KEY ("key","kind","code")
);

-- CreateIndex
CREATE UNIQUE INDEX "company_slug_key" ON "company"("slug");

-- CreateIndex
CREATE UNIQUE INDEX "company_identity_key" ON "company"("identity");

-- CreateIndex
CREATE UNIQUE INDEX "company_industry_company_id_code_key" ON "company_industry"("company_id", "code");

-- CreateIndex
CREATE INDEX "company_change_company_id_idx" ON "company_change"("company_id");

-- AddForeignKey
ALTER TABLE "company_industry" ADD CONSTRAINT "company_industry_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "company"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "product" ADD CONSTRAINT "product_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "company"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "company_change" ADD CONSTRAINT "company_change_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "company"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reference_heading" ADD CONSTRAINT "reference_heading_pack_name_fkey" FOREIGN KEY ("pack_name") REFERENCES "reference_pack"("name") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "industry_description" ADD CONSTRAINT "industry_description_pack_name_fkey" FOREIGN KEY ("pack_name") REFERENCES "reference_pack"("name") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "cross_reference" ADD CONSTRAINT "cross_reference_pack_name_fkey" FOREIGN KEY ("pack_name") REFERENCES "reference_pack"("name") ON DELETE CASCADE ON UPDATE CASCADE;

-- Prisma's schema language cannot state what follows.

ALTER TABLE "directory_state" ADD CONSTRAINT "directory_state_id_check" CHECK ("id" = 1);

INSERT INTO "directory_state" DEFAULT VALUES;

ALTER TABLE "company"
    ADD CONSTRAINT "company_name_check" CHECK ("name" ~ '\S'),
    ADD CONSTRAINT "company_country_check" CHECK ("country" ~ '^[A-Z]{2}$'),
    ADD CONSTRAINT "company_latitude_check" CHECK ("latitude" BETWEEN -90 AND 90),
    ADD CONSTRAINT "company_longitude_check" CHECK ("longitude" BETWEEN -180 AND 180),
    ADD CONSTRAINT "company_employees_check"
        CHECK ("employees_min" >= 0 AND "employees_max" >= 0 AND "employees_min" <= "employees_max");

ALTER TABLE "company_industry"
    ADD CONSTRAINT "company_industry_code_check" CHECK ("code" ~ '^([A-K]|[0-9]{2,4})$'),
    ADD CONSTRAINT "company_industry_confidence_check" CHECK ("confidence" BETWEEN 0 AND 1);

ALTER TABLE "product" ADD CONSTRAINT "product_name_check" CHECK ("name" ~ '\S');
