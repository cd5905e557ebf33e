API=http://127.0.0.1:3000

# Read a board from text. For a file, use: --data-binary @board.csv
PARSED=$(curl -s "$API/v1/boards/parse?size=30" \
  --data-binary 'Ladders: 3 to 22, 11 to 26. Snakes: 27 to 1, 17 to 4.')

# Add a name and rules to the answer, and store it.
DRAFT="${PARSED%?}"', "name": "Quick game", "rules": {"overshoot": "win"}}'
VARIANT=$(curl -s $API/v1/variants -H 'Content-Type: application/json' -d "$DRAFT" |
  sed 's/.*"id":"\([^"]*\)".*/\1/')

# Its id works wherever a built-in one does.
curl -s "$API/v1/variants/$VARIANT/odds?players=3" | grep -o '"winProbability":[^]]*]'
curl -s $API/v1/variants/$VARIANT/board.png -o board.png
curl -s $API/v1/games -H 'Content-Type: application/json' -d "{\"variant\": \"$VARIANT\"}"
