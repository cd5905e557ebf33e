import SwaggerUI from "swagger-ui-dist/swagger-ui-es-bundle.js";
import { API_URL } from "../api/client.ts";
import type { Game, Room } from "../api/types.ts";

type PathMethod = [path: string, method: string];

/** The parts of Swagger UI that are used here. Its own types call them `any`. */
interface Console {
  preauthorizeApiKey(scheme: string, token: string): void;
  specActions: {
    updateSpec(text: string): void;
    changeParam(call: PathMethod, name: string, place: string, value: unknown): void;
  };
  oas3Selectors: { requestBodyValue(path: string, method: string): string | null };
  oas3Actions: {
    setRequestBodyValue(change: { pathMethod: PathMethod; value: string }): void;
    setRetainRequestBodyValueFlag(change: { pathMethod: PathMethod; value: boolean }): void;
  };
}

interface Call {
  parameters?: { name: string; in: string }[];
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

/** Swagger UI keeps what is typed under a hash of the parameter, where it would hide what is filled in by name. */
const keepParametersByName =
  (_original: unknown, ui: Console) =>
  (call: PathMethod, parameter: { get(field: "name" | "in"): string }, value: unknown) =>
    ui.specActions.changeParam(call, parameter.get("name"), parameter.get("in"), value);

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
  /** By game or room. */
  const hostTokens = new Map<string, string>();

  function fillIn(name: string, value: unknown): void {
    known.set(name, value);
    for (const { path, method, parameters = [], requestBody } of calls) {
      const pathMethod: PathMethod = [path, method];
      const parameter = parameters.find((one) => one.name === name);
      if (parameter) ui.specActions.changeParam(pathMethod, name, parameter.in, value);

      const example = requestBody?.content["application/json"]?.example;
      if (!example || !(name in example)) continue;
      // A body that is on show keeps whatever else has been typed into it.
      const body =
        ui.oas3Selectors.requestBodyValue(path, method) || JSON.stringify(example, null, 2);
      const field = new RegExp(`("${name}": *)("[^"]*"|\\d+)`);
      const filled = body.replace(field, (_, key: string) => key + JSON.stringify(value));
      ui.oas3Actions.setRequestBodyValue({ pathMethod, value: filled });
      // Or opening the call would put its example back.
      ui.oas3Actions.setRetainRequestBodyValueFlag({ pathMethod, value: true });
    }
  }

  function learnFrom(answer: Answer): void {
    for (const { id, roomId } of answer.games ?? []) {
      const token = hostTokens.get(roomId ?? "");
      if (token) hostTokens.set(id, token);
    }
    for (const [name, value] of Object.entries(valuesIn(answer)))
      if (value != null && value !== known.get(name)) fillIn(name, value);
    // A member's token would take the host's place, and the host's works for every call.
    const token = answer.tokens?.host ?? (answer.member ? undefined : answer.room && answer.token);
    const id = answer.game?.id ?? answer.room?.id;
    if (!token || !id) return;
    hostTokens.set(id, token);
    ui.preauthorizeApiKey("token", token);
  }

  /** A token that was filled in gives way to the one for the game or room that is called. */
  function authorize({ url, headers }: { url: string; headers: Record<string, string> }): void {
    const isOurs = [...hostTokens.values()].some(
      (token) => headers.Authorization === `Bearer ${token}`,
    );
    const own = hostTokens.get(/\/v1\/(?:games|rooms)\/(\w+)/.exec(url)?.[1] ?? "");
    if (isOurs && own) headers.Authorization = `Bearer ${own}`;
  }

  const ui: Console = SwaggerUI({
    domNode: element,
    // The default would send the document's address to a validator elsewhere.
    validatorUrl: null,
    tryItOutEnabled: true,
    defaultModelsExpandDepth: -1,
    plugins: [
      { statePlugins: { spec: { wrapActions: { changeParamByIdentity: keepParametersByName } } } },
    ],
    requestInterceptor(request) {
      authorize({ url: request.url, headers: request.headers });
      return request;
    },
    responseInterceptor(response) {
      if (response.ok && response.body) learnFrom(response.body);
      return response;
    },
  });
  ui.specActions.updateSpec(JSON.stringify(spec));
  // The reference's own board is not there until someone stores it.
  learnFrom({ id: "classic", board: {} });
}
