CREATE TABLE `face_counts` (
	`variant_id` text NOT NULL,
	`face` integer NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`variant_id`, `face`)
);
--> statement-breakpoint
CREATE TABLE `games` (
	`key` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`variant_id` text NOT NULL,
	`version` integer NOT NULL,
	`status` text NOT NULL,
	`seats` text NOT NULL,
	`state` text NOT NULL,
	`host_token_hash` text NOT NULL,
	`dice_mode` text NOT NULL,
	`secret` text,
	`rematch_id` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `games_id_unique` ON `games` (`id`);--> statement-breakpoint
CREATE INDEX `games_variant` ON `games` (`variant_id`);--> statement-breakpoint
CREATE INDEX `games_host` ON `games` (`host_token_hash`);--> statement-breakpoint
CREATE INDEX `games_created` ON `games` (`created_at`);--> statement-breakpoint
CREATE TABLE `moves` (
	`game_key` integer NOT NULL,
	`seq` integer NOT NULL,
	`move` text NOT NULL,
	PRIMARY KEY(`game_key`, `seq`),
	FOREIGN KEY (`game_key`) REFERENCES `games`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `receipts` (
	`game_key` integer NOT NULL,
	`key_hash` text NOT NULL,
	`request_hash` text NOT NULL,
	`answer` text NOT NULL,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`game_key`, `key_hash`),
	FOREIGN KEY (`game_key`) REFERENCES `games`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `receipts_created` ON `receipts` (`created_at`);--> statement-breakpoint
CREATE TABLE `variants` (
	`id` text PRIMARY KEY NOT NULL,
	`variant` text NOT NULL,
	`used_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `variants_used` ON `variants` (`used_at`);--> statement-breakpoint
CREATE TABLE `win_counts` (
	`variant_id` text NOT NULL,
	`players` integer NOT NULL,
	`seat` integer NOT NULL,
	`games` integer NOT NULL,
	`rounds` integer NOT NULL,
	PRIMARY KEY(`variant_id`, `players`, `seat`)
);
