import { once } from "node:events";
import { connect, createServer } from "node:net";
import { atEnd } from "./scratch.ts";

/** Passes connections on to a server, and can make its event streams go silent without closing. */
export async function startRelay(url) {
  const links = new Set();
  const relay = createServer((client) => {
    const server = connect(new URL(url).port, "127.0.0.1");
    const link = { client, isStream: false, isStalled: false };
    links.add(link);
    client.pipe(server).on("data", (bytes) => {
      if (/content-type: text\/event-stream/i.test(bytes)) link.isStream = true;
      if (!link.isStalled) client.write(bytes);
    });
    client.on("error", () => {}).on("close", () => links.delete(link) && server.destroy());
    server.on("error", () => {}).on("close", () => link.isStalled || client.end());
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  atEnd(() => {
    for (const { client } of links) client.destroy();
    relay.close();
  });
  const streams = () => [...links].filter(({ isStream }) => isStream);
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    streams: () => streams().length,
    stallStreams() {
      for (const link of streams()) link.isStalled = true;
    },
  };
}
