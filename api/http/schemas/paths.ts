import { z } from "@hono/zod-openapi";
import { numberIn } from "../validation.ts";
import { count } from "./common.ts";

const id = (description: string, example: string) => z.string().openapi({ description, example });

/** What each name in a path's braces stands for. */
const PATH_PARAMS = {
  gameId: id("Whoever has it may read the game.", "5f0c1e9a7b3d4c28a6e1f09b2d7c4a83"),
  roomId: id("The room's id.", "c41d7e0b92a85f36d1b04e7a9c2f5863"),
  memberId: id("The member's id.", "9a3e5c71f0d24b86a7c1e4d03b6f2958"),
  quizId: id("Whoever has it can read the answers.", "2a9c054de76e416aae12d78778624079"),
  variantId: id(
    "A built-in variant's id, or one that you stored.",
    "92d3f73faa9c0f5acbc90276a36c21dc",
  ),
  seat: z
    .preprocess((text) => numberIn(String(text)), count())
    .openapi({ description: "Counted from 0.", example: 1, param: { required: true } }),
};

type Params = typeof PATH_PARAMS;

export type ParamsIn<Path> = {
  [Name in keyof Params as Path extends `${string}{${Name}}${string}` ? Name : never]: z.output<
    Params[Name]
  >;
};

/** Undefined if the path has none. */
export function paramsIn(path: string): z.ZodObject | undefined {
  const params = Object.entries(PATH_PARAMS).filter(([name]) => path.includes(`{${name}}`));
  return params.length > 0 ? z.object(Object.fromEntries(params)) : undefined;
}
