import { z } from "@hono/zod-openapi";
import { SEPARATORS } from "../csv.ts";
import type { Variant } from "../engine/variant.ts";
import { isId } from "../services/commit.ts";
import type { HeaderMap, RequestContext } from "./context.ts";
import { pipe, respondWithStream } from "./streams.ts";

export const CsvQuery = z.strictObject({
  separator: z
    .enum(SEPARATORS)
    .default("comma")
    .describe("`semicolon` also writes decimal commas, as Excel expects in much of the world."),
});

/** What a file's name calls a board. */
export const boardName = ({ id, name }: Variant) => (isId(id) ? name : id);

/** `name` comes from `fileName`. A header is ASCII, so other letters go in RFC 6266's `filename*`. */
export function csvHeaders(name: string): HeaderMap {
  const plain = name
    .normalize("NFKD")
    .replace(/[^\w-]/g, "")
    .replace(/^-+/, "");
  const whole = plain === name ? "" : `; filename*=UTF-8''${encodeURIComponent(name)}.csv`;
  return {
    "Content-Type": "text/csv; charset=utf-8",
    "Content-Disposition": `attachment; filename="${plain}.csv"${whole}`,
  };
}

export const respondWithCsv = (
  c: RequestContext,
  file: { name: string; rows: AsyncIterable<string> },
) => respondWithStream(c, csvHeaders(file.name), (outlet) => pipe(file.rows, outlet));
