import preact from "@astrojs/preact";
import starlight from "@astrojs/starlight";
import { defineConfig, passthroughImageService } from "astro/config";
import { apiServer } from "./build/api-server.ts";
import { manualChunks } from "./build/chunks.ts";
import { finish } from "./build/finish.ts";
import { focusableTables } from "./build/focusable-tables.ts";
import { noMessageParser } from "./build/no-message-parser.ts";
import { oldestBrowser } from "./build/oldest-browser.ts";

export default defineConfig({
  outDir: "../dist/site",
  trailingSlash: "always",
  image: { service: passthroughImageService() },
  markdown: { rehypePlugins: [focusableTables] },
  devToolbar: { enabled: false },
  vite: {
    plugins: [noMessageParser],
    // The console is one large script, which only its own page loads.
    build: { chunkSizeWarningLimit: 2000, rollupOptions: { output: { manualChunks } } },
    // Astro needs its own, older js-yaml. Left external, it would get the server's.
    ssr: { noExternal: ["js-yaml"] },
  },
  integrations: [
    apiServer(),
    preact(),
    starlight({
      title: "Snakes and Ladders",
      description: "Play Snakes and Ladders, design a board, and get its exact odds.",
      logo: { src: "./public/favicon.svg" },
      customCss: [
        "@fontsource-variable/nunito",
        "./src/styles/theme.css",
        "./src/styles/controls.css",
        "./src/styles/figures.css",
      ],
      components: { SiteTitle: "./src/languages/HeaderPicker.astro" },
      routeMiddleware: "./src/sidebar.ts",
      pagination: false,
      sidebar: [
        { label: "Play", link: "/play/" },
        { label: "Join a room", link: "/join/" },
        { label: "Rules", slug: "rules" },
        "together",
        { label: "Quizzes", link: "/quiz/" },
        "privacy",
        { label: "Odds", link: "/odds/" },
        { label: "Designer", link: "/designer/" },
        { label: "My boards", link: "/my-boards/" },
        { label: "Boards", items: [] },
        { label: "API guides", autogenerate: { directory: "guides" } },
        {
          label: "API reference",
          items: [
            { label: "Overview", link: "/reference/" },
            { label: "Console", link: "/reference/console/" },
            { label: "Errors", link: "/reference/errors/" },
            "reference/house-rules",
            "reference/board-text",
            "reference/languages",
            "reference/odds",
          ],
        },
        { label: "The server", autogenerate: { directory: "server" } },
      ],
    }),
    oldestBrowser(),
    finish(),
  ],
});
