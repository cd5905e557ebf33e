CREATE TABLE "answers" (
	"game_key" bigint NOT NULL,
	"seq" integer NOT NULL,
	"member_id" text NOT NULL,
	"question" text NOT NULL,
	"given" text NOT NULL,
	"is_right" boolean NOT NULL,
	"at" bigint NOT NULL,
	CONSTRAINT "answers_game_key_seq_pk" PRIMARY KEY("game_key","seq")
);
--> statement-breakpoint
CREATE TABLE "quizzes" (
	"id" text PRIMARY KEY NOT NULL,
	"quiz" json NOT NULL,
	"used_at" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "quiz_id" text;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "quiz" json;--> statement-breakpoint
ALTER TABLE "answers" ADD CONSTRAINT "answers_game_key_games_key_fk" FOREIGN KEY ("game_key") REFERENCES "games"("key") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "quizzes_used" ON "quizzes" USING btree ("used_at");--> statement-breakpoint
CREATE INDEX "games_quiz" ON "games" USING btree ("quiz_id") WHERE "games"."quiz_id" is not null;