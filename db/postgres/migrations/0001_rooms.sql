CREATE TABLE "rooms" (
	"id" text PRIMARY KEY NOT NULL,
	"version" integer NOT NULL,
	"name" text NOT NULL,
	"code" text,
	"code_made_at" bigint NOT NULL,
	"members" json NOT NULL,
	"created_at" bigint NOT NULL,
	"updated_at" bigint NOT NULL,
	CONSTRAINT "rooms_code_unique" UNIQUE("code")
);
--> statement-breakpoint
CREATE TABLE "tokens" (
	"party_id" text NOT NULL,
	"hash" text NOT NULL,
	"holder" text NOT NULL,
	"first_game_key" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "room_id" text;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "turn_seconds" integer;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "deadline" bigint;--> statement-breakpoint
CREATE INDEX "rooms_updated" ON "rooms" USING btree ("updated_at");--> statement-breakpoint
CREATE INDEX "games_room" ON "games" USING btree ("room_id","key") WHERE "games"."room_id" is not null;--> statement-breakpoint
CREATE INDEX "games_room_status" ON "games" USING btree ("room_id","status","key") WHERE "games"."room_id" is not null;--> statement-breakpoint
CREATE INDEX "games_deadline" ON "games" USING btree ("deadline") WHERE "games"."deadline" is not null;--> statement-breakpoint
-- A game shares its host's token with its rematches, so that token's hash can name their party.
ALTER TABLE "games" RENAME COLUMN "host_token_hash" TO "party_id";--> statement-breakpoint
INSERT INTO "tokens"
SELECT DISTINCT "party_id", "party_id", 'host', 0 FROM "games"
UNION ALL
SELECT "party_id", seat.value ->> 'tokenHash', (seat.number - 1)::text, min("games"."key")
FROM "games", json_array_elements("seats") WITH ORDINALITY AS seat(value, number)
WHERE seat.value ->> 'tokenHash' IS NOT NULL
GROUP BY 1, 2, 3;--> statement-breakpoint
ALTER TABLE "tokens" ADD CONSTRAINT "tokens_party_id_hash_pk" PRIMARY KEY("party_id","hash");
