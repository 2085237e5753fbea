CREATE TYPE "link_subject" AS ENUM ('industry', 'company');

CREATE TYPE "link_state" AS ENUM ('learned', 'pinned', 'removed');

CREATE TABLE "link" (
    "subject" "link_subject" NOT NULL,
    "first" TEXT NOT NULL,
    "second" TEXT NOT NULL,
    "first_company_id" INTEGER,
    "second_company_id" INTEGER,
    "state" "link_state" NOT NULL DEFAULT 'learned',
    "reason" TEXT,
    "weight" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "used_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "link_pkey" PRIMARY KEY ("subject", "first", "second"),
    CONSTRAINT "link_order_check" CHECK ("first" COLLATE "C" < "second"),
    CONSTRAINT "link_companies_check" CHECK (num_nonnulls("first_company_id", "second_company_id") = CASE "subject" WHEN 'company' THEN 2 ELSE 0 END),
    CONSTRAINT "link_first_company_id_fkey" FOREIGN KEY ("first_company_id") REFERENCES "company"("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "link_second_company_id_fkey" FOREIGN KEY ("second_company_id") REFERENCES "company"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "link_first_company_id_idx" ON "link"("first_company_id");

CREATE INDEX "link_second_company_id_idx" ON "link"("second_company_id");

CREATE TABLE "usage_key" (
    "week" INTEGER NOT NULL,
    "secret" TEXT NOT NULL,

    CONSTRAINT "usage_key_pkey" PRIMARY KEY ("week")
);

CREATE TABLE "usage_event" (
    "week" INTEGER NOT NULL,
    "visitor" INTEGER NOT NULL,
    "subject" "link_subject" NOT NULL,
    "item" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "usage_event_pkey" PRIMARY KEY ("week", "visitor", "subject", "item"),
    CONSTRAINT "usage_event_week_fkey" FOREIGN KEY ("week") REFERENCES "usage_key"("week") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "usage_event_at_idx" ON "usage_event"("at");

CREATE TABLE "usage_vote" (
    "week" INTEGER NOT NULL,
    "subject" "link_subject" NOT NULL,
    "first" TEXT NOT NULL,
    "second" TEXT NOT NULL,
    "voter" INTEGER NOT NULL,

    CONSTRAINT "usage_vote_pkey" PRIMARY KEY ("week", "subject", "first", "second", "voter"),
    CONSTRAINT "usage_vote_week_fkey" FOREIGN KEY ("week") REFERENCES "usage_key"("week") ON DELETE CASCADE ON UPDATE CASCADE
);

-- Finds the sellers of one product for "Similar suppliers". Prisma's schema cannot describe an index on an expression.
CREATE INDEX "product_folded_name_idx" ON "product"((lower(left("name", 60)) COLLATE "C"), "company_id");
