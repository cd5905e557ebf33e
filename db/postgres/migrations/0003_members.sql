CREATE TABLE "return_codes" (
	"room_id" text NOT NULL,
	"member_id" text NOT NULL,
	"hash" text NOT NULL,
	"expires_at" bigint NOT NULL,
	CONSTRAINT "return_codes_room_id_member_id_pk" PRIMARY KEY("room_id","member_id"),
	CONSTRAINT "return_codes_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "table_number" integer;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "paused" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "resumed_at" bigint;--> statement-breakpoint
ALTER TABLE "rooms" ADD COLUMN "paused" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "rooms" ADD COLUMN "members_may_deal" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "rooms" ADD COLUMN "last_table" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
-- A room's receipts hold no names, so that a name can be erased.
UPDATE "receipts"
SET "answer" = regexp_replace("answer", $$"name":"([^"\\]|\\.)*"$$, '"name":null', 'g')
WHERE "game_key" IN (SELECT "key" FROM "games" WHERE "room_id" IS NOT NULL);
