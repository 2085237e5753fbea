CREATE TYPE "synonym_state" AS ENUM ('suggested', 'accepted', 'dismissed');

CREATE TABLE "learned_words" (
    "id" INTEGER NOT NULL DEFAULT 1,
    "digest" TEXT NOT NULL,
    "revisions" TEXT NOT NULL,
    "model" BYTEA NOT NULL,
    "learned_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "learned_words_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "learned_words_id_check" CHECK ("id" = 1)
);

CREATE TABLE "synonym" (
    "first" TEXT NOT NULL,
    "second" TEXT NOT NULL,
    "state" "synonym_state" NOT NULL,
    "similarity" DOUBLE PRECISION,

    CONSTRAINT "synonym_pkey" PRIMARY KEY ("first","second"),
    CONSTRAINT "synonym_pair_check" CHECK ("first" <> "second")
);
