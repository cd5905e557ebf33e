API=http://127.0.0.1:3000
JSON='Content-Type: application/json'
field() { grep -o "\"$1\":\"[^\"]*" | head -1 | cut -d '"' -f 4; }

OPENED=$(curl -s $API/v1/rooms -H "$JSON" -d '{"name":"Class 3B"}')
ROOM=$(echo "$OPENED" | field id)
CODE=$(echo "$OPENED" | field code)
TOKEN=$(echo "$OPENED" | field token)

MINE=$(curl -s $API/v1/rooms/join -H "$JSON" -d "{\"code\":\"$CODE\",\"name\":\"Me\"}" | field token)

DEALT=$(curl -s $API/v1/rooms/$ROOM/games -H "Authorization: Bearer $TOKEN" \
  -H "$JSON" -d '{"finish":"all","turnSeconds":30}')
echo "$DEALT"

curl -s -X POST $API/v1/games/$(echo "$DEALT" | field id)/rolls -H "Authorization: Bearer $MINE"
curl -s $API/v1/rooms/$ROOM -H "Authorization: Bearer $MINE"
