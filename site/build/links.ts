const ORIGIN = "https://site.invalid";

/**
 * Every link within the site whose file or anchor is missing. It reads the built pages, so it
 * covers those made from the API and from openapi.yaml as well as those written in Markdown.
 */
export function brokenLinks(base: string, files: string[], pages: Map<string, string>): string[] {
  const root = base.endsWith("/") ? base : `${base}/`;
  const paths = new Set(files.map((file) => root + file));

  function leadsSomewhere({ origin, pathname, hash }: URL): boolean {
    // The API is not a file.
    if (origin !== ORIGIN || /\/v1\/|\/openapi\.yaml$/.test(pathname)) return true;
    const path = decodeURI(pathname).replace(/\/$/, "/index.html");
    if (!paths.has(path)) return false;
    const id = decodeURIComponent(hash.slice(1));
    return id === "" || Boolean(pages.get(path.slice(root.length))?.includes(` id="${id}"`));
  }

  return [...pages].flatMap(([file, page]) =>
    [...page.matchAll(/<(?:a|link|img|script)\b[^<>]*? (?:href|src)="([^"]*)"/g)]
      .filter(([, link = ""]) => !leadsSomewhere(new URL(link, ORIGIN + root + file)))
      .map(([, link]) => `${file} links to ${link}`),
  );
}
