/** A page's address, under whatever base path the site was built for. */
export const pageAt = (path: string) => `${import.meta.env.BASE_URL.replace(/\/$/, "")}/${path}`;

export const askedVariant = () => new URLSearchParams(location.search).get("variant") || undefined;

export const pageFor = (
  page: "play" | "odds" | "designer",
  variant: string,
  choices: Record<string, string> = {},
) => pageAt(`${page}/?${new URLSearchParams({ variant, ...choices })}`);
