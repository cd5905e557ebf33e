CREATE TABLE "face_counts" (
	"variant_id" text NOT NULL,
	"face" integer NOT NULL,
	"count" bigint NOT NULL,
	CONSTRAINT "face_counts_variant_id_face_pk" PRIMARY KEY("variant_id","face")
);
--> statement-breakpoint
CREATE TABLE "games" (
	"key" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "games_key_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"id" text NOT NULL,
	"variant_id" text NOT NULL,
	"version" integer NOT NULL,
	"status" text NOT NULL,
	"seats" json NOT NULL,
	"state" json NOT NULL,
	"host_token_hash" text NOT NULL,
	"dice_mode" text NOT NULL,
	"secret" text,
	"rematch_id" text,
	"created_at" bigint NOT NULL,
	"updated_at" bigint NOT NULL,
	CONSTRAINT "games_id_unique" UNIQUE("id")
);
--> statement-breakpoint
CREATE TABLE "moves" (
	"game_key" bigint NOT NULL,
	"seq" integer NOT NULL,
	"move" json NOT NULL,
	CONSTRAINT "moves_game_key_seq_pk" PRIMARY KEY("game_key","seq")
);
--> statement-breakpoint
CREATE TABLE "receipts" (
	"game_key" bigint NOT NULL,
	"key_hash" text NOT NULL,
	"request_hash" text NOT NULL,
	"answer" text NOT NULL,
	"created_at" bigint NOT NULL,
	CONSTRAINT "receipts_game_key_key_hash_pk" PRIMARY KEY("game_key","key_hash")
);
--> statement-breakpoint
CREATE TABLE "variants" (
	"id" text PRIMARY KEY NOT NULL,
	"variant" json NOT NULL,
	"used_at" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "win_counts" (
	"variant_id" text NOT NULL,
	"players" integer NOT NULL,
	"seat" integer NOT NULL,
	"games" bigint NOT NULL,
	"rounds" bigint NOT NULL,
	CONSTRAINT "win_counts_variant_id_players_seat_pk" PRIMARY KEY("variant_id","players","seat")
);
--> statement-breakpoint
ALTER TABLE "moves" ADD CONSTRAINT "moves_game_key_games_key_fk" FOREIGN KEY ("game_key") REFERENCES "games"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipts" ADD CONSTRAINT "receipts_game_key_games_key_fk" FOREIGN KEY ("game_key") REFERENCES "games"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "games_variant" ON "games" USING btree ("variant_id");--> statement-breakpoint
CREATE INDEX "games_host" ON "games" USING btree ("host_token_hash");--> statement-breakpoint
CREATE INDEX "games_created" ON "games" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "receipts_created" ON "receipts" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "variants_used" ON "variants" USING btree ("used_at");