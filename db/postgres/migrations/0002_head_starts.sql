-- A seat with no "start" is read as starting on 0, so only games on boards that start on 1 need one.
UPDATE "games"
SET "seats" = (
  SELECT json_agg(seat::jsonb || '{"start": 1}' ORDER BY place)
  FROM json_array_elements("games"."seats") WITH ORDINALITY AS listed(seat, place)
)
WHERE "variant_id" IN (SELECT "id" FROM "variants" WHERE "variant" #>> '{rules,start}' = '1');
