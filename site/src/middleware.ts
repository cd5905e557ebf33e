import { defineMiddleware } from "astro:middleware";
import { buildIn } from "./language.ts";
import { pageIn } from "./views/links.ts";

/** Pages are built one at a time, each in the language of its address. */
export const onRequest = defineMiddleware(({ url }, next) => {
  buildIn(pageIn(url.pathname).language);
  return next();
});
