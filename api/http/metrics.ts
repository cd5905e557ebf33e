import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export function createMetrics(counts: Record<"streams" | "simulations" | "jobs", () => number>) {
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
  const gauge = (name: string, help: string, read: () => number) =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  gauge("open_streams", "Event streams now open", counts.streams);
  gauge("running_simulations", "Simulations now running", counts.simulations);
  gauge("heavy_jobs", "Solves, pictures and the like, running or waiting", counts.jobs);
  return {
    observe: (labels: { method: string; route: string; status: number }, seconds: number) =>
      durations.observe(labels, seconds),
    contentType: registry.contentType,
    render: () => registry.metrics(),
  };
}

export type Metrics = ReturnType<typeof createMetrics>;
