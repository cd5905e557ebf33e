curl -s http://127.0.0.1:3000/v1/boards/generate -H 'Content-Type: application/json' \
  -d '{"size":30,"players":4,"rounds":8,"seed":1}'
