CREATE TABLE "branding" (
    "id" INTEGER PRIMARY KEY DEFAULT 1 CHECK ("id" = 1),
    "name" TEXT,
    "logo" BYTEA,
    "logo_digest" TEXT,
    CONSTRAINT "branding_logo_check" CHECK (("logo" IS NULL) = ("logo_digest" IS NULL))
);

CREATE TABLE "search_count" (
    "day" DATE NOT NULL,
    "query" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "found" INTEGER NOT NULL,
    "last_at" TIMESTAMPTZ(3) NOT NULL,
    PRIMARY KEY ("day", "query")
);
