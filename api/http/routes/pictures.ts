import { z } from "@hono/zod-openapi";
import type { Services } from "../../services/services.ts";
import type { PictureFormat } from "../../services/variants/pictures.ts";
import { operation } from "../operation.ts";
import { AtQuery } from "../schemas/games.ts";

const FORMATS = {
  svg: {
    name: "Svg",
    type: "image/svg+xml",
    note: "It scales to any size.",
    example:
      '<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 428 428"><title>Garden path</title>…</svg>',
  },
  png: {
    name: "Png",
    type: "image/png",
    note: "At most 2,048 pixels a side, for apps that show no SVG.",
    example: "(the bytes of a PNG file)",
  },
} as const;

const style = z
  .enum(["outline"])
  .optional()
  .describe("Black lines on white, for a photocopier or for colouring in.");
const width = z
  .int()
  .min(200)
  .max(2048)
  .optional()
  .describe("In pixels. The height follows, within the same limit.");
const legend = z
  .boolean()
  .optional()
  .describe(
    "Marks the last move's route, and adds a strip with its dice and each player's name, square and place.",
  );

export const pictureRoutes = (services: Services) =>
  (["svg", "png"] as const).flatMap((format) => routesFor(format, services));

function routesFor(format: PictureFormat, { variants, picture, gamePicture }: Services) {
  const { name, type, note, example } = FORMATS[format];
  const answers = { 200: { description: "The picture.", media: { [type]: () => example } } };
  const look = z.strictObject({ style, ...(format === "png" && { width }) } as {
    style: typeof style;
    width: typeof width;
  });
  return [
    operation(
      {
        route: `GET /v1/variants/{variantId}/board.${format}`,
        operationId: `getVariant${name}`,
        tag: "Variants",
        summary: `Draw a board as ${name.toUpperCase()}`,
        description: `The empty board. ${note}`,
        query: look,
        answers,
        caching: "shared",
      },
      async ({ client, params, query, voice: { language } }) => {
        const { variant } = await variants.get(params.variantId);
        return picture(client, format, variant, { ...query, language });
      },
    ),
    operation(
      {
        route: `GET /v1/games/{gameId}/board.${format}`,
        operationId: `getGame${name}`,
        tag: "Games",
        summary: `Draw a game as ${name.toUpperCase()}`,
        description: `The board with its pawns. ${note} With \`at\`, each move's picture has an address of its own.`,
        query: look.extend({ ...AtQuery.shape, legend }),
        answers,
      },
      ({ client, params, query, voice: { language } }) =>
        gamePicture(client, format, params.gameId, { ...query, language }),
    ),
  ];
}
