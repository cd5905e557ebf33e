import type { Operation } from "./document.ts";

const SERVER = "http://127.0.0.1:3000";

/** Indented, but with each short list or object of plain values on one line. */
export const pretty = (value: unknown) =>
  JSON.stringify(value, null, 2).replace(/[[{]\n[^[\]{}]*\n *[\]}]/g, (block) => {
    const line = block.replace(/\n */g, " ");
    return line.length <= 60 || !line.includes('"') ? line : block;
  });

const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** The request whose answer the operation's example is. */
export function curlFor({
  method,
  path,
  security,
  parameters = [],
  requestBody,
}: Operation): string {
  const given = parameters.filter(({ schema }) => schema.example !== undefined);
  const exampleOf = (name: string) =>
    String(given.find((one) => one.name === name)?.schema.example);
  const query = given.flatMap(({ name, in: place }) =>
    place === "query" ? `${name}=${exampleOf(name)}` : [],
  );
  const address = SERVER + path.replace(/\{(\w+)\}/g, (_, name) => exampleOf(name));
  const url = query.length > 0 ? quoted(`${address}?${query.join("&")}`) : address;
  const lines = [method === "GET" ? `curl ${url}` : `curl -X ${method} ${url}`];
  if (path.endsWith(".png")) lines.push("-o board.png");
  if (path.endsWith("/events")) lines.push("--no-buffer");
  if (security.length > 0) lines.push('-H "Authorization: Bearer $TOKEN"');
  for (const [type, { example }] of Object.entries(requestBody?.content ?? {})) {
    const body = typeof example === "string" ? example : JSON.stringify(example);
    lines.push(`-H 'Content-Type: ${type}'`, `-d ${quoted(body)}`);
  }
  return lines.join(" \\\n  ");
}
