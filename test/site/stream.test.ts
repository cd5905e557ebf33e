import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { atEnd } from "../support/scratch.ts";
import { pointSiteAt } from "../support/site.ts";

let answers = [];
const server = createServer((_, response) => answers.shift()?.(response)).listen(0, "127.0.0.1");
await once(server, "listening");
atEnd(() => server.close().closeAllConnections());
pointSiteAt(`http://127.0.0.1:${server.address().port}`);
const { followStream } = await import("../../site/src/api/stream.ts");

const greet = (response) => response.write("event: game\ndata: hello\n\n");

function follow(script, silenceMs) {
  const heard = [];
  answers = script;
  const onTrouble = (error) => error && heard.push(error.problem?.code ?? "lost");
  onTestFinished(
    followStream({ path: () => "/", onEvent: (_, data) => heard.push(data), onTrouble, silenceMs }),
  );
  return heard;
}

test("silence is noticed, before the headers too, and the stream is opened again", async () => {
  const heard = follow([greet, () => {}, greet], 500);
  await expect.poll(() => heard.slice(0, 4)).toEqual(["hello", "lost", "lost", "hello"]);
});

test("a stream that answers 200 and sends no event is no recovery", async () => {
  const empty = (response) => response.end("retry: 1000\n");
  const heard = follow([empty, empty, greet]);
  await expect.poll(() => heard).toEqual(["lost", "lost", "hello"]);
});

test("Retry-After is honoured, and a refusal for good is final", async () => {
  const times = [];
  const refuse = (status, code, headers) => (response) => {
    times.push(Date.now());
    response.writeHead(status, headers).end(JSON.stringify({ status, code }));
  };
  const heard = follow([refuse(503, "busy", { "Retry-After": "2" }), refuse(404, "not-found")]);
  await expect.poll(() => heard).toEqual(["busy", "not-found"]);
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(2000);
});
