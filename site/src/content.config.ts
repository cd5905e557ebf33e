import { defineCollection, z } from "astro:content";
import { docsLoader } from "@astrojs/starlight/loaders";
import { docsSchema } from "@astrojs/starlight/schema";
import { glob } from "astro/loaders";

export const collections = {
  docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }),
  // Apart from the manual, which Starlight would otherwise build again for every language.
  translated: defineCollection({
    loader: glob({ base: "src/content/translated", pattern: "*/*.{md,mdx}" }),
    schema: z.object({ title: z.string(), description: z.string() }),
  }),
};
