import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

type Reading = () => number | Promise<number>;

export function createMetrics(
  counts: Record<"streams" | "simulations" | "jobs" | "games" | "rooms" | "bytes", Reading>,
) {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const durations = new Histogram({
    name: "http_request_duration_seconds",
    help: "Time until the answer begins",
    labelNames: ["method", "route", "status"],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10],
    registers,
  });
  const gauge = (name: string, help: string, read: Reading) =>
    new Gauge({
      name,
      help,
      registers,
      async collect() {
        // The other metrics matter most while the database is out of reach.
        this.set(await Promise.resolve(read()).catch(() => Number.NaN));
      },
    });
  gauge("open_streams", "Event streams now open", counts.streams);
  gauge("running_simulations", "Simulations now running", counts.simulations);
  gauge("heavy_jobs", "Solves, pictures and the like, running or waiting", counts.jobs);
  gauge("stored_games", "Games in the database", counts.games);
  gauge("stored_rooms", "Rooms in the database", counts.rooms);
  gauge("database_size_bytes", "The database's size, without its write-ahead log", counts.bytes);
  return {
    observe: (labels: { method: string; route: string; status: number }, seconds: number) =>
      durations.observe(labels, seconds),
    contentType: registry.contentType,
    render: () => registry.metrics(),
  };
}

export type Metrics = ReturnType<typeof createMetrics>;
