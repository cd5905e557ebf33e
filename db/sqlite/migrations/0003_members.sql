CREATE TABLE `return_codes` (
	`room_id` text NOT NULL,
	`member_id` text NOT NULL,
	`hash` text NOT NULL,
	`expires_at` integer NOT NULL,
	PRIMARY KEY(`room_id`, `member_id`)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `return_codes_hash_unique` ON `return_codes` (`hash`);--> statement-breakpoint
ALTER TABLE `games` ADD `table_number` integer;--> statement-breakpoint
ALTER TABLE `games` ADD `paused` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `games` ADD `resumed_at` integer;--> statement-breakpoint
ALTER TABLE `rooms` ADD `paused` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `rooms` ADD `members_may_deal` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `rooms` ADD `last_table` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
-- A room's receipts hold no names, so that a name can be erased.
UPDATE `receipts`
SET `answer` = json_replace(`answer`,
  '$.game.players[0].name', NULL, '$.game.players[1].name', NULL,
  '$.game.players[2].name', NULL, '$.game.players[3].name', NULL,
  '$.game.players[4].name', NULL, '$.game.players[5].name', NULL,
  '$.game.players[6].name', NULL, '$.game.players[7].name', NULL)
WHERE json_valid(`answer`) AND `game_key` IN (SELECT `key` FROM `games` WHERE `room_id` IS NOT NULL);
