ALTER TABLE `games` ADD `ended_at` integer;--> statement-breakpoint
-- A game with no end is read as ending at its last change. This is for those that changed afterwards.
UPDATE `games` SET `ended_at` = `move` ->> 'at'
FROM `moves`
WHERE `status` = 'finished' AND `game_key` = `games`.`key`
  AND `seq` = iif(json_valid(`state`), `state` ->> 'moveCount', 0)
  AND iif(json_valid(`move`), `move` ->> 'at', NULL) <> `updated_at`;
