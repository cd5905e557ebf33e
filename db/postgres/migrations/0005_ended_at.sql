ALTER TABLE "games" ADD COLUMN "ended_at" bigint;--> statement-breakpoint
-- A game with no end is read as ending at its last change. This is for those that changed afterwards.
UPDATE "games" SET "ended_at" = ("move" ->> 'at')::bigint
FROM "moves"
WHERE "status" = 'finished' AND "game_key" = "games"."key"
  AND "seq" = ("state" ->> 'moveCount')::integer
  AND ("move" ->> 'at')::bigint <> "updated_at";
