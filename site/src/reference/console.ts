import SwaggerUI from "swagger-ui-dist/swagger-ui-es-bundle.js";
import { API_URL } from "../api/client.ts";
import type { Game, Room } from "../api/types.ts";

/** The parts of Swagger UI that are used here. Its own types call them `any`. */
interface Console {
  preauthorizeApiKey(scheme: string, token: string): void;
  specActions: { updateSpec(text: string): void };
  oas3Selectors: { requestBodyValue(path: string, method: string): string | null };
  oas3Actions: { setRequestBodyValue(change: { pathMethod: string[]; value: string }): void };
}

interface Call {
  parameters?: { name: string; schema: { example?: unknown } }[];
  requestBody?: { content: Record<string, { example?: Record<string, unknown> }> };
}

type Answer = Partial<Game> & {
  game?: Game;
  games?: Game[];
  room?: Room;
  member?: { id: string };
  board?: unknown;
  tokens?: { host: string };
  token?: string;
};

/** What an answer tells of the values that later calls need. */
function valuesIn(answer: Answer) {
  const game = answer.game ?? answer.games?.[0] ?? (answer.dice && answer);
  return {
    gameId: game?.id,
    expectedMoveCount: game?.moveCount,
    roomId: answer.room?.id,
    code: answer.room?.code,
    memberId: answer.member?.id,
    variantId: answer.board && answer.id,
  };
}

/** Long enough for every open call to be drawn again. */
const REDRAW_MS = 1500;

/** A new document folds and unfolds every open call, which would carry the answer out of sight. */
function holdInView(id: string): void {
  const topOf = () => document.getElementById(id)?.getBoundingClientRect().top;
  const top = topOf();
  if (top === undefined) return;
  const observer = new ResizeObserver(() => scrollBy(0, (topOf() ?? top) - top));
  observer.observe(document.body);
  const release = () => observer.disconnect();
  setTimeout(release, REDRAW_MS);
  for (const input of ["wheel", "pointerdown", "keydown"])
    addEventListener(input, release, { once: true });
}

/** Swagger UI, in which each answer fills in the calls that follow from it. */
export async function openConsole(element: HTMLElement): Promise<void> {
  const spec: { paths: Record<string, Record<string, Call>> } = await (
    await fetch(`${API_URL}/openapi.json`)
  ).json();
  // The page may call only the API that it was built for, by whichever address it was reached.
  Object.assign(spec, { servers: [{ url: new URL(API_URL || "/", location.href).href }] });
  const calls = Object.entries(spec.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, call]) => ({ ...call, path, method })),
  );

  const known = new Map<string, unknown>();
  let executed = "";
  element.addEventListener("click", ({ target }) => {
    if (target instanceof Element) executed = target.closest(".opblock")?.id ?? "";
  });

  function fillIn(name: string, value: unknown): void {
    known.set(name, value);
    for (const { path, method, parameters = [], requestBody } of calls) {
      for (const parameter of parameters)
        if (parameter.name === name) parameter.schema.example = value;
      const example = requestBody?.content["application/json"]?.example;
      if (!example || !(name in example)) continue;
      example[name] = value;
      // A body that is on show keeps whatever else has been typed into it.
      const typed = ui.oas3Selectors.requestBodyValue(path, method);
      const field = new RegExp(`("${name}": *)("[^"]*"|\\d+)`);
      if (typed)
        ui.oas3Actions.setRequestBodyValue({
          pathMethod: [path, method],
          value: typed.replace(field, (_, key: string) => key + JSON.stringify(value)),
        });
    }
  }

  function learnFrom(answer: Answer): void {
    const values = Object.entries(valuesIn(answer)).filter(
      ([name, value]) => value != null && value !== known.get(name),
    );
    for (const [name, value] of values) fillIn(name, value);
    if (values.length > 0) {
      holdInView(executed);
      ui.specActions.updateSpec(JSON.stringify(spec));
    }
    // A member's token would take the host's place, and the host's works for every call.
    const token = answer.tokens?.host ?? (answer.member ? undefined : answer.room && answer.token);
    if (token) ui.preauthorizeApiKey("token", token);
  }

  const ui: Console = SwaggerUI({
    domNode: element,
    // The default would send the document's address to a validator elsewhere.
    validatorUrl: null,
    tryItOutEnabled: true,
    defaultModelsExpandDepth: -1,
    responseInterceptor(response) {
      if (response.ok && response.body) learnFrom(response.body);
      return response;
    },
  });
  // The reference's own board is not there until someone stores it.
  learnFrom({ id: "classic", board: {} });
}
