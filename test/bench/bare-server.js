// The baseline: node:http with nothing to do but send as many bytes as the path says.
import { createServer } from "node:http";

const bodies = {};
const server = createServer((request, response) => {
  bodies[request.url] ??= Buffer.alloc(Number(request.url.slice(1)), " ");
  response.setHeader("Content-Type", "application/json");
  response.end(bodies[request.url]);
}).listen(0, "127.0.0.1", () =>
  console.error(`running at http://127.0.0.1:${server.address().port}`),
);
