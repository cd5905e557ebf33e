import { defineRouteMiddleware } from "@astrojs/starlight/route-data";
import { builtInVariants } from "./api/at-build.ts";
import { pageAt } from "./views/links.ts";

/** Fills the sidebar's Boards group from the API. */
export const onRequest = defineRouteMiddleware(async ({ locals, url }) => {
  const group = locals.starlightRoute.sidebar.find(({ label }) => label === "Boards");
  if (group?.type !== "group") return;
  group.entries = (await builtInVariants()).map(({ id, name }) => {
    const href = pageAt(`boards/${id}/`);
    const isCurrent = url.pathname === href;
    return { type: "link", label: name, href, isCurrent, badge: undefined, attrs: {} };
  });
});
