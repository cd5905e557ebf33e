API=http://127.0.0.1:3000

CREATED=$(curl -s $API/v1/games -H 'Content-Type: application/json' \
  -d '{"players": [{"name": "Fox"}, {"name": "Owl"}]}')
GAME=$(echo "$CREATED" | sed 's/.*"id":"\([^"]*\)".*/\1/')
TOKEN=$(echo "$CREATED" | sed 's/.*"host":"\([^"]*\)".*/\1/')

# Watch, in the background or in another terminal. It ends when the game does.
curl -sN $API/v1/games/$GAME/events &

# A host token can roll for anyone.
while curl -sf -o /dev/null -X POST $API/v1/games/$GAME/rolls \
  -H "Authorization: Bearer $TOKEN"; do :; done
wait
