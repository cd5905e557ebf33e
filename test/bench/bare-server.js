// The baseline: node:http with nothing to do but send as many bytes as it is told to.
import { createServer } from "node:http";

let body = "";
const streams = [];
const server = createServer((request, response) => {
  const { url } = request;
  if (url.startsWith("/size/")) body = " ".repeat(Number(url.slice(6)));
  if (url === "/stream") return streams.push(response.writeHead(200)) && response.flushHeaders();
  if (url === "/cpu") return response.end(JSON.stringify(process.cpuUsage()));
  if (url === "/broadcast") {
    const bytes = Buffer.from(body);
    for (const stream of streams) stream.write(bytes);
  }
  response.writeHead(200, { "Content-Type": "application/json", "Content-Length": body.length });
  response.end(body);
}).listen({ port: 0, host: "127.0.0.1", backlog: 4096 }, () =>
  console.error(`running at http://127.0.0.1:${server.address().port}`),
);
