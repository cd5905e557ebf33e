import { OpenAPIHono } from "@hono/zod-openapi";
import { getPath } from "hono/utils/url";
import { type ProblemKind, problem } from "../problems.ts";
import type { Services } from "../services/services.ts";
import type { Env, HttpSettings, RequestContext } from "./context.ts";
import { documentOf } from "./document/document.ts";
import { problemFor } from "./failures.ts";
import { createMetrics } from "./metrics.ts";
import { preflight } from "./middleware/common-headers.ts";
import { observe } from "./middleware/observe.ts";
import { rateLimit } from "./middleware/rate-limit.ts";
import type { Operation } from "./operation.ts";
import { respondWithProblem } from "./respond.ts";
import { analysisRoutes } from "./routes/analysis.ts";
import { articleRoutes } from "./routes/articles.ts";
import { gameRoutes } from "./routes/games.ts";
import { memberRoutes } from "./routes/members.ts";
import { moveRoutes } from "./routes/moves.ts";
import { oddsRoutes } from "./routes/odds.ts";
import { oddsCsvRoutes } from "./routes/odds-csv.ts";
import { pictureRoutes } from "./routes/pictures.ts";
import { playerRoutes } from "./routes/players.ts";
import { quizRoutes } from "./routes/quizzes.ts";
import { resultRoutes } from "./routes/results.ts";
import { rollRoutes } from "./routes/rolls.ts";
import { roomRoutes } from "./routes/rooms.ts";
import { type DocumentFormat, serverRoutes } from "./routes/server.ts";
import { tableRoutes } from "./routes/tables.ts";
import { variantRoutes } from "./routes/variants.ts";
import { serveSite } from "./site.ts";
import type { Streams } from "./streams.ts";

export interface AppOptions extends HttpSettings {
  services: Services;
  streams: Streams;
  clock(): number;
  version: string;
  siteFolder: string;
  frameAncestors: string | null;
  rateLimit: number;
  metrics: boolean;
}

export function createApp(options: AppOptions) {
  const { services, streams, basePath } = options;
  const metrics = options.metrics
    ? createMetrics({
        streams: streams.count,
        simulations: services.simulations.count,
        jobs: services.countJobs,
        games: () => services.context.store.countGames(),
        rooms: services.context.store.countRooms,
        bytes: services.context.store.sizeInBytes,
      })
    : undefined;
  let document: ReturnType<typeof documentOf> | undefined;
  const documentAs = async (format: DocumentFormat) => {
    document ??= documentOf(operations, options.version, options.publicUrl);
    return (await document)[format];
  };
  const operations: Operation[] = [
    ...gameRoutes(services),
    ...rollRoutes(services),
    ...moveRoutes(services, streams),
    ...playerRoutes(services),
    ...roomRoutes(services),
    ...memberRoutes(services),
    ...tableRoutes(services, streams),
    ...resultRoutes(services),
    ...variantRoutes(services),
    ...articleRoutes(services),
    ...quizRoutes(services),
    ...oddsRoutes(services, streams),
    ...analysisRoutes(services),
    ...oddsCsvRoutes(services),
    ...pictureRoutes(services),
    ...serverRoutes(services, metrics, documentAs, options.version),
  ];

  // A proxy may pass the base path on or take it off, and a local health check has none.
  const app = new OpenAPIHono<Env>({
    getPath(request) {
      const path = getPath(request);
      return routedAs(path.startsWith(`${basePath}/`) ? path.slice(basePath.length) : path);
    },
  });
  app.use(observe(options, metrics));
  // Before the rate limit: a browser hides the answer to a call whose preflight fails.
  app.options("*", preflight);
  if (options.rateLimit > 0) app.use("/v1/*", rateLimit(options.rateLimit, options.clock));
  for (const { method, path, handle } of operations) app.on(method, routerPathOf(path), handle);
  for (const path of new Set(operations.map(({ path }) => path))) {
    const methods = operations.filter((other) => other.path === path).map(({ method }) => method);
    app.all(routerPathOf(path), onlyAllow(methods));
  }
  app.all("/v1/*", (c) => respondWithProblem(c, problem("not-found.call", { basePath })));
  app.get("*", serveSite(options));
  app.notFound(onlyAllow(["get"], "method-not-allowed.page"));
  app.onError((error, c) => respondWithProblem(c, problemFor(c, error)));
  return app;
}

/**
 * Hono's fastest router cannot hold a fixed segment beside a parameter, as "join" is beside a
 * room's id, and gives way to a slower one for every route. Routing those calls under other
 * names gives 1.3 times as many rolls a second.
 */
const RENAMED = new Map([
  ["/v1/rooms/join", "/v1/rooms~join"],
  ["/v1/quizzes/parse", "/v1/quizzes~parse"],
]);

const routedAs = (path: string) => RENAMED.get(path) ?? path;

const routerPathOf = (path: string) => routedAs(path).replace(/\{(\w+)\}/g, ":$1");

function onlyAllow(
  methods: Operation["method"][],
  kind: ProblemKind = "method-not-allowed.call",
): (c: RequestContext) => Response {
  const allowed = [
    ...methods.map((method) => (method === "get" ? "GET, HEAD" : method.toUpperCase())),
    "OPTIONS",
  ].join(", ");
  return (c) => respondWithProblem(c, problem(kind, { allowed }), { Allow: allowed });
}
