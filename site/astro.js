// Runs Astro on this folder, with its telemetry off, under any shell.
process.env.ASTRO_TELEMETRY_DISABLED = "1";
// Astro would take this common variable for the site's base path.
delete process.env.BASE_URL;
process.chdir(import.meta.dirname);
await import("../node_modules/astro/astro.js");
