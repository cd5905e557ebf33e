/* A board's page is built once. A chat app runs no script, so the server writes each board's own head. */
import { html } from "hono/html";

/** The folder of the page that shows any stored board. */
export const ANY_BOARD = "custom";

export interface Head {
  title: string;
  /** The game's name, in the page's language. */
  site: string;
  description: string;
  picture?: string;
  isIndexed: boolean;
}

const BUILT_HEAD =
  /<title>.*?<\/title>|<meta (name="description"|property="og:(title|description)")[^>]*>/gs;

export function withHead(page: string, head: Head): string {
  const { title, site, description, picture, isIndexed } = head;
  const tags = [
    html`<title>${title} | ${site}</title>`,
    html`<meta name="description" content="${description}">`,
    html`<meta property="og:title" content="${title}">`,
    html`<meta property="og:description" content="${description}">`,
    picture ? html`<meta property="og:image" content="${picture}">` : "",
    isIndexed ? "" : '<meta name="robots" content="noindex">',
  ];
  // Functions, so that a "$" in a name is no pattern.
  return page
    .replace(/^.*?(?=<\/head>)/s, (built) => built.replace(BUILT_HEAD, "") + tags.join(""))
    .replace(/(<h1\b[^>]*>).*?(?=<\/h1>)/s, (_, opening) => opening + html`${title}`);
}
