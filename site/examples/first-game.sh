API=http://127.0.0.1:3000

# Create a game: you, then the computer.
CREATED=$(curl -s -X POST $API/v1/games)
GAME=$(echo "$CREATED" | sed 's/.*"id":"\([^"]*\)".*/\1/')
TOKEN=$(echo "$CREATED" | sed 's/.*"host":"\([^"]*\)".*/\1/')

# Roll until somebody wins. Each answer also has the moves of the computer.
while curl -s $API/v1/games/$GAME | grep -q '"status":"active"'; do
  curl -s -X POST $API/v1/games/$GAME/rolls -H "Authorization: Bearer $TOKEN" |
    grep -o '"text":"[^"]*"' | cut -d '"' -f 4
done
