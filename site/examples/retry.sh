API=http://127.0.0.1:3000

CREATED=$(curl -s -X POST $API/v1/games)
GAME=$(echo "$CREATED" | sed 's/.*"id":"\([^"]*\)".*/\1/')
TOKEN=$(echo "$CREATED" | sed 's/.*"host":"\([^"]*\)".*/\1/')

roll() {
  curl -si --max-time 5 --retry 4 --retry-all-errors $API/v1/games/$GAME/rolls \
    -H "Authorization: Bearer $TOKEN" -H "Idempotency-Key: $1" \
    -H 'Content-Type: application/json' -d '{"expectedMoveCount": 0}'
}

roll first-roll | grep -o '"text":"[^"]*"'
# As if that answer had been lost: the same key gets it again, and nothing is rolled.
roll first-roll | grep -i '^idempotent-replayed'
