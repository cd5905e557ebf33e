CREATE TABLE `rooms` (
	`id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`name` text NOT NULL,
	`code` text,
	`code_made_at` integer NOT NULL,
	`members` text NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `rooms_code_unique` ON `rooms` (`code`);--> statement-breakpoint
CREATE INDEX `rooms_updated` ON `rooms` (`updated_at`);--> statement-breakpoint
CREATE TABLE `tokens` (
	`party_id` text NOT NULL,
	`hash` text NOT NULL,
	`holder` text NOT NULL,
	`first_game_key` integer NOT NULL,
	PRIMARY KEY(`party_id`, `hash`)
) WITHOUT ROWID;
--> statement-breakpoint
ALTER TABLE `games` ADD `room_id` text;--> statement-breakpoint
ALTER TABLE `games` ADD `turn_seconds` integer;--> statement-breakpoint
ALTER TABLE `games` ADD `deadline` integer;--> statement-breakpoint
CREATE INDEX `games_room` ON `games` (`room_id`,`key`) WHERE "games"."room_id" is not null;--> statement-breakpoint
CREATE INDEX `games_room_status` ON `games` (`room_id`,`status`,`key`) WHERE "games"."room_id" is not null;--> statement-breakpoint
CREATE INDEX `games_deadline` ON `games` (`deadline`) WHERE "games"."deadline" is not null;--> statement-breakpoint
-- A game shares its host's token with its rematches, so that token's hash can name their party.
ALTER TABLE `games` RENAME COLUMN `host_token_hash` TO `party_id`;--> statement-breakpoint
INSERT OR IGNORE INTO `tokens`
SELECT `party_id`, `party_id`, 'host', 0 FROM `games` NOT INDEXED
UNION ALL
SELECT `party_id`, seat.value ->> 'tokenHash', seat.key, `games`.`key`
FROM `games`, json_each(iif(json_valid(`seats`), `seats`, '[]')) AS seat
WHERE seat.value ->> 'tokenHash' IS NOT NULL
ORDER BY 1, 2, 4;
