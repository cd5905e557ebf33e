-- A seat with no `start` is read as starting on 0, so only games on boards that start on 1 need one.
UPDATE `games`
SET `seats` = (
  SELECT json_group_array(json_set(seat.value, '$.start', 1)) FROM json_each(`games`.`seats`) AS seat
)
WHERE json_valid(`seats`) AND `variant_id` IN (
  SELECT `id` FROM `variants` WHERE iif(json_valid(`variant`), `variant` ->> '$.rules.start', 0) = 1
);
