import type { Operation } from "./document.ts";

/** Values that only an earlier answer can give, as the shell variables that stand for them. */
const VARIABLES: Record<string, string> = {
  gameId: "$GAME",
  roomId: "$ROOM",
  memberId: "$MEMBER",
  variantId: "classic",
};

/** Indented, but with each short list or object of plain values on one line. */
export const pretty = (value: unknown) =>
  JSON.stringify(value, null, 2).replace(/[[{]\n[^[\]{}]*\n *[\]}]/g, (block) => {
    const line = block.replace(/\n */g, " ");
    return line.length <= 60 || !line.includes('"') ? line : block;
  });

const quoted = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** A request that works as it is, once its variables are set. */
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
  const address = path.replace(/\{(\w+)\}/g, (_, name) => VARIABLES[name] ?? exampleOf(name));
  const url = `"$API${address}${query.length > 0 ? `?${query.join("&")}` : ""}"`;
  const lines = [method === "GET" ? `curl ${url}` : `curl -X ${method} ${url}`];
  if (path.endsWith(".png")) lines.push("-o board.png");
  if (path.endsWith("/events")) lines.push("--no-buffer");
  if (security.length > 0) lines.push('-H "Authorization: Bearer $TOKEN"');
  for (const [type, { example }] of Object.entries(requestBody?.content ?? {})) {
    const body = typeof example === "string" ? example : JSON.stringify(example);
    lines.push(
      `-H 'Content-Type: ${type}'`,
      `-d ${quoted(body).replace(/(?<="code":")[^"]*/, () => `'"$CODE"'`)}`,
    );
  }
  return lines.join(" \\\n  ");
}
