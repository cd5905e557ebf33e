/** A page's address, under whatever base path the site was built for. */
export const pageAt = (path: string) => `${import.meta.env.BASE_URL.replace(/\/$/, "")}/${path}`;

export const askedVariant = () => new URLSearchParams(location.search).get("variant") || undefined;

export const pageFor = (page: "play" | "odds" | "designer", variantId: string) =>
  pageAt(`${page}/?variant=${encodeURIComponent(variantId)}`);
