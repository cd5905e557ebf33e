import { Problem, problem, rootCause } from "../problems.ts";
import type { RequestContext } from "./context.ts";

/** Only what is safe to log. A JSON error quotes the stored text that it could not read. */
export function loggable(error: unknown) {
  const { name, code, message, stack = "" } = rootCause(error);
  const frames = stack.split("\n").filter((line) => line.startsWith("    at "));
  return {
    name,
    code,
    message: name === "SyntaxError" ? undefined : message,
    frames: frames.map((frame) => frame.trim()),
  };
}

/** What to tell the client about an error. The server's own failures are logged, and not told. */
export function problemFor(c: RequestContext, error: unknown): Problem {
  const told = error instanceof Problem ? error : problem("internal", {}, error);
  if (told.cause !== undefined) {
    const entry = { requestId: c.get("headers")["X-Request-Id"], error: loggable(told.cause) };
    c.get("settings").logger[told.code === "internal" ? "error" : "warn"](entry, told.code);
  }
  return told;
}
