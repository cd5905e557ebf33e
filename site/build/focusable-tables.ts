import type { RehypePlugin } from "@astrojs/markdown-remark";

/** A wide table scrolls sideways on a phone, and a keyboard can scroll only what it can focus. */
export const focusableTables: RehypePlugin = () => (page) => {
  for (const node of page.children)
    if (node.type === "element" && node.tagName === "table") node.properties.tabIndex = 0;
};
