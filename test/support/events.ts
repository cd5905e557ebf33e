import { checkAnswer, expectToMatch, operations } from "./contract.ts";

const SCHEMAS = Object.fromEntries(
  operations.flatMap(({ responses }) => {
    const schema = responses[200]?.content["text/event-stream"]?.schema;
    return schema?.["x-event-names"].map((name, index) => [name, schema.anyOf[index]]) ?? [];
  }),
);

export function parseEvents(text) {
  return text
    .split("\n\n")
    .slice(0, -1)
    .map((block) => {
      const { event, id, data } = Object.fromEntries(
        block.split("\n").map((line) => line.split(/: (.*)/s)),
      );
      expectToMatch(SCHEMAS[event], JSON.parse(data));
      return { event, id, data: JSON.parse(data) };
    });
}

/** Collects a stream's events as they come. */
export async function openStream(url, headers = {}) {
  const leaving = new AbortController();
  const response = await fetch(url, {
    headers: { Accept: "text/event-stream", ...headers },
    signal: leaving.signal,
  });
  checkAnswer("GET", url, response);
  let text = "";
  const ended = (async () => {
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) text += chunk;
  })().then(
    () => "closed",
    () => "cut",
  );
  const events = (kind) => parseEvents(text).filter(({ event }) => !kind || event === kind);
  return {
    events,
    ended,
    leave: () => leaving.abort(),
    seqs: () => events("move").map(({ data }) => data.seq),
  };
}

export const upTo = (last, first = 1) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
