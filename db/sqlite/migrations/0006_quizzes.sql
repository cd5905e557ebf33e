CREATE TABLE `answers` (
	`game_key` integer NOT NULL,
	`seq` integer NOT NULL,
	`member_id` text NOT NULL,
	`question` text NOT NULL,
	`given_slot` integer NOT NULL,
	`is_right` integer NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`game_key`, `seq`),
	FOREIGN KEY (`game_key`) REFERENCES `games`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `quizzes` (
	`id` text PRIMARY KEY NOT NULL,
	`quiz_slot` integer NOT NULL,
	`used_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `quizzes_used` ON `quizzes` (`used_at`);--> statement-breakpoint
ALTER TABLE `games` ADD `quiz_id` text;--> statement-breakpoint
ALTER TABLE `games` ADD `quiz` text;--> statement-breakpoint
CREATE INDEX `games_quiz` ON `games` (`quiz_id`) WHERE "games"."quiz_id" is not null;--> statement-breakpoint
CREATE TRIGGER `quizzes_deleted` AFTER DELETE ON `quizzes` BEGIN
  UPDATE `slots` SET `is_free` = true, `json` = printf('%*s', `size`, '') WHERE `key` = old.`quiz_slot`;
END;
--> statement-breakpoint
CREATE TRIGGER `answers_deleted` AFTER DELETE ON `answers` BEGIN
  UPDATE `slots` SET `is_free` = true, `json` = printf('%*s', `size`, '') WHERE `key` = old.`given_slot`;
END;
