/** The language picker is on every page, and needs no more than these. */
const FOR_ALL_PAGES = ["/site/src/storage.ts", "/api/languages/languages.ts"];

/** With what they import: Preact, the page's words and the API's client. */
const FOR_ALL_FORMS = [
  "/site/src/api/keep-asking.ts",
  "/site/src/api/trouble.ts",
  "/site/src/components/Confirm.tsx",
  "/site/src/components/fields.tsx",
  "/site/src/remembered-signal.ts",
  "/site/src/sleep.ts",
  "/site/src/views/format.ts",
  "/site/src/views/rich.tsx",
];

/** Left alone, the bundler makes a dozen tiny files of these. Each costs a request, and compresses badly. */
export function manualChunks(id: string): string | undefined {
  if (FOR_ALL_PAGES.some((file) => id.endsWith(file))) return "base";
  return FOR_ALL_FORMS.some((file) => id.endsWith(file)) ? "forms" : undefined;
}
