CREATE TYPE "role" AS ENUM ('admin', 'editor', 'company');

CREATE TABLE "account" (
    "id" TEXT PRIMARY KEY,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL DEFAULT '',
    "email_verified" BOOLEAN NOT NULL DEFAULT false,
    "role" "role" NOT NULL,
    "company_id" INTEGER REFERENCES "company" ON DELETE CASCADE ON UPDATE CASCADE,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "account_company_check" CHECK (("role" = 'company') = ("company_id" IS NOT NULL))
);
CREATE UNIQUE INDEX "account_email_key" ON "account"("email");
CREATE INDEX "account_company_id_idx" ON "account"("company_id");

CREATE TABLE "session" (
    "id" TEXT PRIMARY KEY,
    "token" TEXT NOT NULL,
    "account_id" TEXT NOT NULL REFERENCES "account" ON DELETE CASCADE ON UPDATE CASCADE,
    "ip_address" TEXT,
    "user_agent" TEXT,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE UNIQUE INDEX "session_token_key" ON "session"("token");
CREATE INDEX "session_account_id_idx" ON "session"("account_id");

CREATE TABLE "credential" (
    "id" TEXT PRIMARY KEY,
    "account_id" TEXT NOT NULL REFERENCES "account" ON DELETE CASCADE ON UPDATE CASCADE,
    "subject" TEXT NOT NULL,
    "provider" TEXT NOT NULL DEFAULT 'credential',
    "password" TEXT NOT NULL
);
CREATE UNIQUE INDEX "credential_account_id_key" ON "credential"("account_id");

CREATE TABLE "password_link" (
    "digest" TEXT PRIMARY KEY,
    "account_id" TEXT REFERENCES "account" ON DELETE CASCADE ON UPDATE CASCADE,
    "expires_at" TIMESTAMPTZ(3) NOT NULL
);
CREATE INDEX "password_link_account_id_idx" ON "password_link"("account_id");

CREATE TABLE "api_key" (
    "id" SERIAL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "role" "role" NOT NULL CHECK ("role" <> 'company'),
    "digest" TEXT NOT NULL,
    "start" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "last_used_at" TIMESTAMPTZ(3)
);
CREATE UNIQUE INDEX "api_key_name_key" ON "api_key"("name");
CREATE UNIQUE INDEX "api_key_digest_key" ON "api_key"("digest");

CREATE TABLE "secret" (
    "id" INTEGER PRIMARY KEY DEFAULT 1 CHECK ("id" = 1),
    "value" TEXT NOT NULL
);

CREATE UNLOGGED TABLE "rate_limit" (
    "key" TEXT PRIMARY KEY,
    "points" INTEGER NOT NULL,
    "expire" TIMESTAMPTZ(3)
);
