import { LIMITS } from "../load/limits.ts";
import { invalid, problem } from "../problems.ts";
import { headerOf, type RequestContext } from "./context.ts";

export const MAX_BODY_BYTES = LIMITS.bodyKibibytes.most * 1024;
export const MAX_QUIZ_BYTES = LIMITS.quizKibibytes.most * 1024;

const UTF8 = new TextDecoder("utf-8", { fatal: true });
const JSON_MEDIA_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i;

/** Refuses a body as soon as it is known to be too large. */
async function readBytes(c: RequestContext, most: number): Promise<Buffer> {
  const length = headerOf(c, "content-length");
  if (Number(length) > most) throw problem("too-large");
  if (!/^(identity)?$/i.test(headerOf(c, "content-encoding") ?? ""))
    throw problem("unsupported-media-type.compressed");
  const bytes = await (length === undefined ? readUpTo(most, c.req.raw) : c.req.raw.arrayBuffer())
    .then((read) => Buffer.from(read))
    .catch(() => {
      throw problem("malformed-request.cut-short");
    });
  if (bytes.length > most) throw problem("too-large");
  return bytes;
}

/** Stops without cancelling, which would cut the connection before the refusal is sent. */
async function readUpTo(most: number, { body }: Request): Promise<ArrayBuffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > most) break;
  }
  return new Uint8Array(Buffer.concat(chunks)).buffer;
}

/** No body reads as `{}`, whatever its Content-Type. */
export async function readJson(c: RequestContext, most = MAX_BODY_BYTES): Promise<unknown> {
  const bytes = await readBytes(c, most);
  if (bytes.length === 0) return {};
  if (!JSON_MEDIA_TYPE.test(headerOf(c, "content-type") ?? ""))
    throw problem("unsupported-media-type");
  try {
    return JSON.parse(UTF8.decode(bytes));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw problem("malformed-request.encoding");
    const position = /position (\d+)/.exec(error.message)?.[1];
    throw position
      ? problem("malformed-request.json-at", { position })
      : problem("malformed-request.json");
  }
}

const charsetIn = (mediaType: string) => /;\s*charset="?([\w.:-]{1,40})/i.exec(mediaType)?.[1];

/** A file sent as it is under any Content-Type, or as the one field of a form. */
export async function readUpload(
  c: RequestContext,
  most = MAX_BODY_BYTES,
): Promise<{ bytes: Uint8Array; charset?: string }> {
  const bytes = await readBytes(c, most);
  const type = headerOf(c, "content-type") ?? "";
  // curl calls any data a form, so the bytes must look like one too.
  const isForm =
    /^multipart\/form-data/i.test(type) ||
    (/^application\/x-www-form-urlencoded/i.test(type) &&
      /^[a-z][\w-]*=[\w.*~+%-]+$/i.test(bytes.toString("latin1")));
  if (!isForm) return { bytes, charset: charsetIn(type) };
  const form = await new Response(bytes, { headers: { "Content-Type": type } })
    .formData()
    .catch(() => {
      throw problem("malformed-request.form");
    });
  const [field, ...others] = [...form.values()].filter((value) =>
    typeof value === "string" ? value : value.size,
  );
  if (field === undefined || others.length > 0) throw invalid("bad-value.form");
  if (typeof field === "string") return { bytes: Buffer.from(field), charset: "utf-8" };
  return { bytes: new Uint8Array(await field.arrayBuffer()), charset: charsetIn(field.type) };
}
