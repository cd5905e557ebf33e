-- Names move to slots. Each table that held any is built anew, since its pages may hold stray
-- copies, and dropping it overwrites them. The move log is not touched.
CREATE TABLE `slots` (
	`key` integer PRIMARY KEY NOT NULL,
	`is_free` integer NOT NULL,
	`size` integer NOT NULL,
	`json` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `slots_free` ON `slots` (`size`) WHERE is_free;
--> statement-breakpoint
CREATE TABLE `new_games` (
	`key` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`variant_id` text NOT NULL,
	`version` integer NOT NULL,
	`status` text NOT NULL,
	`seats_slot` integer NOT NULL,
	`state` text NOT NULL,
	`party_id` text NOT NULL,
	`room_id` text,
	`table_number` integer,
	`paused` integer DEFAULT false NOT NULL,
	`resumed_at` integer,
	`dice_mode` text NOT NULL,
	`secret` text,
	`rematch_id` text,
	`turn_seconds` integer,
	`deadline` integer,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
INSERT INTO `new_games`
SELECT `key`, `id`, `variant_id`, `version`, `status`, `key`, `state`, `party_id`, `room_id`, `table_number`,
  `paused`, `resumed_at`, `dice_mode`, `secret`, `rematch_id`, `turn_seconds`, `deadline`, `created_at`, `updated_at`
FROM `games` ORDER BY `key`;
--> statement-breakpoint
INSERT INTO `slots` SELECT `key`, false, length(CAST(`seats` AS blob)), `seats` FROM `games` ORDER BY rowid;
--> statement-breakpoint
DROP TABLE `games`;
--> statement-breakpoint
ALTER TABLE `new_games` RENAME TO `games`;
--> statement-breakpoint
CREATE UNIQUE INDEX `games_id_unique` ON `games` (`id`);
--> statement-breakpoint
CREATE INDEX `games_variant` ON `games` (`variant_id`);
--> statement-breakpoint
CREATE INDEX `games_party` ON `games` (`party_id`);
--> statement-breakpoint
CREATE INDEX `games_created` ON `games` (`created_at`);
--> statement-breakpoint
CREATE INDEX `games_room` ON `games` (`room_id`,`key`) WHERE "games"."room_id" is not null;
--> statement-breakpoint
CREATE INDEX `games_room_status` ON `games` (`room_id`,`status`,`key`) WHERE "games"."room_id" is not null;
--> statement-breakpoint
CREATE INDEX `games_deadline` ON `games` (`deadline`) WHERE "games"."deadline" is not null;
--> statement-breakpoint
CREATE TABLE `new_rooms` (
	`id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`name_slot` integer NOT NULL,
	`code` text,
	`code_made_at` integer NOT NULL,
	`members_slot` integer NOT NULL,
	`paused` integer DEFAULT false NOT NULL,
	`members_may_deal` integer DEFAULT false NOT NULL,
	`defaults` text DEFAULT '{}' NOT NULL,
	`last_table` integer DEFAULT 0 NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
INSERT INTO `new_rooms`
SELECT `id`, `version`, `last` + `rooms`.rowid, `code`, `code_made_at`, `last` + `most` + `rooms`.rowid,
  `paused`, `members_may_deal`, '{}', `last_table`, `created_at`, `updated_at`
FROM `rooms`, (SELECT coalesce(max(`key`), 0) AS `last` FROM `slots`), (SELECT max(rowid) AS `most` FROM `rooms`);
--> statement-breakpoint
INSERT INTO `slots`
SELECT `name_slot`, false, length(CAST(json_quote(`name`) AS blob)), json_quote(`name`)
FROM `new_rooms` JOIN `rooms` USING (`id`) ORDER BY 1;
--> statement-breakpoint
INSERT INTO `slots`
SELECT `members_slot`, false, length(CAST(`members` AS blob)), `members`
FROM `new_rooms` JOIN `rooms` USING (`id`) ORDER BY 1;
--> statement-breakpoint
DROP TABLE `rooms`;
--> statement-breakpoint
ALTER TABLE `new_rooms` RENAME TO `rooms`;
--> statement-breakpoint
CREATE UNIQUE INDEX `rooms_code_unique` ON `rooms` (`code`);
--> statement-breakpoint
CREATE INDEX `rooms_updated` ON `rooms` (`updated_at`);
--> statement-breakpoint
CREATE TABLE `new_variants` (
	`id` text PRIMARY KEY NOT NULL,
	`variant_slot` integer NOT NULL,
	`used_at` integer NOT NULL
);
--> statement-breakpoint
INSERT INTO `new_variants` SELECT `id`, (SELECT coalesce(max(`key`), 0) FROM `slots`) + rowid, `used_at` FROM `variants`;
--> statement-breakpoint
INSERT INTO `slots`
SELECT `variant_slot`, false, length(CAST(`variant` AS blob)), `variant`
FROM `new_variants` JOIN `variants` USING (`id`) ORDER BY 1;
--> statement-breakpoint
DROP TABLE `variants`;
--> statement-breakpoint
ALTER TABLE `new_variants` RENAME TO `variants`;
--> statement-breakpoint
CREATE INDEX `variants_used` ON `variants` (`used_at`);
--> statement-breakpoint
CREATE TABLE `new_receipts` (
	`game_key` integer NOT NULL,
	`key_hash` text NOT NULL,
	`request_hash` text NOT NULL,
	`answer` text NOT NULL,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`game_key`, `key_hash`),
	FOREIGN KEY (`game_key`) REFERENCES `games`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
INSERT INTO `new_receipts`
SELECT `game_key`, `key_hash`, `request_hash`, iif(json_valid(`answer`), json_replace(`answer`,
  '$.game.players[0].name', NULL, '$.game.players[1].name', NULL,
  '$.game.players[2].name', NULL, '$.game.players[3].name', NULL,
  '$.game.players[4].name', NULL, '$.game.players[5].name', NULL,
  '$.game.players[6].name', NULL, '$.game.players[7].name', NULL), `answer`), `created_at`
FROM `receipts`;
--> statement-breakpoint
DROP TABLE `receipts`;
--> statement-breakpoint
ALTER TABLE `new_receipts` RENAME TO `receipts`;
--> statement-breakpoint
CREATE INDEX `receipts_created` ON `receipts` (`created_at`);
--> statement-breakpoint
CREATE TRIGGER `games_deleted` AFTER DELETE ON `games` BEGIN
  UPDATE `slots` SET `is_free` = true, `json` = printf('%*s', `size`, '') WHERE `key` IN (old.`seats_slot`);
END;
--> statement-breakpoint
CREATE TRIGGER `games_seats_slot_changed` AFTER UPDATE OF `seats_slot` ON `games` WHEN new.`seats_slot` <> old.`seats_slot` BEGIN
  UPDATE `slots` SET `is_free` = true, `json` = printf('%*s', `size`, '') WHERE `key` = old.`seats_slot`;
END;
--> statement-breakpoint
CREATE TRIGGER `rooms_deleted` AFTER DELETE ON `rooms` BEGIN
  UPDATE `slots` SET `is_free` = true, `json` = printf('%*s', `size`, '') WHERE `key` IN (old.`name_slot`, old.`members_slot`);
END;
--> statement-breakpoint
CREATE TRIGGER `rooms_name_slot_changed` AFTER UPDATE OF `name_slot` ON `rooms` WHEN new.`name_slot` <> old.`name_slot` BEGIN
  UPDATE `slots` SET `is_free` = true, `json` = printf('%*s', `size`, '') WHERE `key` = old.`name_slot`;
END;
--> statement-breakpoint
CREATE TRIGGER `rooms_members_slot_changed` AFTER UPDATE OF `members_slot` ON `rooms` WHEN new.`members_slot` <> old.`members_slot` BEGIN
  UPDATE `slots` SET `is_free` = true, `json` = printf('%*s', `size`, '') WHERE `key` = old.`members_slot`;
END;
--> statement-breakpoint
CREATE TRIGGER `variants_deleted` AFTER DELETE ON `variants` BEGIN
  UPDATE `slots` SET `is_free` = true, `json` = printf('%*s', `size`, '') WHERE `key` IN (old.`variant_slot`);
END;
