// Runs Astro on this folder, with its telemetry off, under any shell.
process.env.ASTRO_TELEMETRY_DISABLED = "1";
process.chdir(import.meta.dirname);
await import("../node_modules/astro/astro.js");
