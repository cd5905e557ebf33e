import { defineRouteMiddleware } from "@astrojs/starlight/route-data";
import { builtInVariants } from "./api/at-build.ts";
import { tags } from "./reference/document.ts";
import { pageAt } from "./views/links.ts";

/** Fills in the sidebar's boards from the API, and its operations from openapi.yaml. */
export const onRequest = defineRouteMiddleware(async ({ locals, url }) => {
  const entriesOf = (label: string) => {
    const group = locals.starlightRoute.sidebar.find((entry) => entry.label === label);
    return group?.type === "group" ? group.entries : [];
  };
  const link = (label: string, href: string) => {
    const isCurrent = url.pathname === href;
    return { type: "link" as const, label, href, isCurrent, badge: undefined, attrs: {} };
  };
  const boards = await builtInVariants();
  entriesOf("Boards").push(...boards.map(({ id, name }) => link(name, pageAt(`boards/${id}/`))));
  const groups = tags.map(({ name, href, operations }) => ({
    type: "group" as const,
    label: name,
    collapsed: true,
    badge: undefined,
    entries: [
      link("Overview", href),
      ...operations.map(({ summary, href }) => link(summary, href)),
    ],
  }));
  entriesOf("API reference").splice(1, 0, ...groups);
});
