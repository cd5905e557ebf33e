API=http://127.0.0.1:3000

# Exact, for four players.
curl -s "$API/v1/variants/classic/odds?players=4"

# Simulated. The same seed gives the same answer.
curl -s "$API/v1/variants/classic/simulation?games=100000&players=4&seed=7"

# Exact, for a board that is not stored.
curl -s $API/v1/odds -H 'Content-Type: application/json' \
  -d '{"board": {"size": 20, "snakes": [{"from": 19, "to": 2}]}, "rules": {}}'
