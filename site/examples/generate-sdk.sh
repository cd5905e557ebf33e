npx openapi-ts --input http://127.0.0.1:3000/openapi.json --output sdk --no-log-file
