API=http://127.0.0.1:3000

curl -sf $API/v1/games/$GAME -o game.json
curl -sf "$API/v1/games/$GAME/moves?limit=1000" -o moves.json
VARIANT=$(sed 's/.*"variant":"\([^"]*\)".*/\1/' game.json)
curl -sf $API/v1/variants/$VARIANT -o variant.json
