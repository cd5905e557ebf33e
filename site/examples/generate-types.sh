npx openapi-typescript http://127.0.0.1:3000/openapi.yaml -o api.d.ts
