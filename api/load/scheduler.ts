import { type Problem, problem } from "../problems.ts";
import type { Client } from "./client.ts";
import { LIMITS } from "./limits.ts";
import { sharedLimit } from "./shared-limit.ts";

/** A job that runs for longer than this is a long one. */
export const QUICK_MS = 100;

/** Places beyond the cores. The system then shares the cores out, so a newcomer need not wait. */
const SPARE_PLACES = 3;
/** However many cores there are. An address may hold one. */
const BULKY_PLACES = 2;

/** What an attempt throws if it gave up because it was asked to. */
export class Stopped extends Error {}

/** One try at a job. It should give up soon after `stop.isRequested`, but need not. */
export type Task<T> = (stop: StopRequest) => Promise<T>;

export interface StopRequest {
  isRequested: boolean;
  onRequest?: () => void;
}

export interface JobTraits {
  /** It is a part of something that has passed a limit of its own. */
  isAdmitted?: boolean;
  /** It needs so much memory that few like it may run at once. */
  isBulky?: boolean;
}

interface Waiter {
  address: string;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

interface Job {
  key: string;
  attempt: Task<unknown>;
  waiters: Set<Waiter>;
  isLong: boolean;
  isBulky: boolean;
  release?: () => void;
  run?: Run;
}

interface Run {
  address: string;
  isLong: boolean;
  isBulky: boolean;
  stop: StopRequest;
}

const stopping = () => problem("busy.stopping");

/**
 * Decides which heavy job runs next. Addresses take turns. No job's cost is guessed: each is tried
 * as a quick one, and if it proves long it needs one of the fewer places for long jobs, or starts
 * again when it gets one.
 */
export function createScheduler(cores: number) {
  const jobs = new Map<string, Job>();
  /** Each address's waiting jobs. The address that was served last comes last. */
  const lines = new Map<string, Set<Job>>();
  const runs = new Set<Run>();
  const limit = sharedLimit(LIMITS.jobs);
  let closed = false;

  /** The last free place goes only to an address that holds none. */
  function hasRoom(address: string, taken: Run[], places: number, perAddress: number): boolean {
    const held = taken.filter((run) => run.address === address).length;
    return held < perAddress && places - taken.length > Math.min(held, 1);
  }
  const mayRun = (address: string) => hasRoom(address, [...runs], cores + SPARE_PLACES, cores + 1);
  const mayRunLong = (address: string) =>
    hasRoom(
      address,
      [...runs].filter((run) => run.isLong),
      cores + SPARE_PLACES - 1,
      cores,
    );
  const mayRunBulky = (address: string) =>
    hasRoom(
      address,
      [...runs].filter((run) => run.isBulky),
      BULKY_PLACES,
      1,
    );

  /** A job stands in the line of everyone who wants it, so nobody waits in another's. */
  function enqueue(job: Job, address: string): void {
    lines.set(address, (lines.get(address) ?? new Set()).add(job));
  }

  function dequeue(job: Job, address: string): void {
    const line = lines.get(address);
    if (line?.delete(job) && line.size === 0) lines.delete(address);
  }

  function dispatch(): void {
    // A line that is moved to the end is met again by this same loop.
    for (const [address, line] of lines) {
      if (!mayRun(address)) continue;
      const takesLong = mayRunLong(address);
      const takesBulky = mayRunBulky(address);
      const job = [...line].find(
        ({ isLong, isBulky }) => (takesLong || !isLong) && (takesBulky || !isBulky),
      );
      if (!job) continue;
      lines.delete(address);
      lines.set(address, line);
      start(job, address);
    }
  }

  function start(job: Job, address: string): void {
    for (const waiter of job.waiters) dequeue(job, waiter.address);
    const { isLong, isBulky } = job;
    const run: Run = { address, isLong, isBulky, stop: { isRequested: false } };
    runs.add(run);
    job.run = run;
    const trial = setTimeout(() => {
      job.isLong = true;
      run.isLong ||= mayRunLong(address);
      if (!run.isLong) requestStop(run);
    }, QUICK_MS);
    job
      .attempt(run.stop)
      .then(
        (value) => settle(job, (waiter) => waiter.resolve(value)),
        (error) => {
          if (!(error instanceof Stopped)) return settle(job, (waiter) => waiter.reject(error));
          job.run = undefined;
          for (const waiter of job.waiters) enqueue(job, waiter.address);
        },
      )
      .finally(() => {
        clearTimeout(trial);
        runs.delete(run);
        dispatch();
      });
  }

  function requestStop({ stop }: Run): void {
    stop.isRequested = true;
    stop.onRequest?.();
  }

  function settle(job: Job, tell: (waiter: Waiter) => void): void {
    if (jobs.get(job.key) !== job) return;
    jobs.delete(job.key);
    job.release?.();
    for (const waiter of job.waiters) tell(waiter);
    job.waiters.clear();
  }

  function leave(job: Job, waiter: Waiter, reason: Problem): void {
    job.waiters.delete(waiter);
    waiter.reject(reason);
    if (![...job.waiters].some(({ address }) => address === waiter.address))
      dequeue(job, waiter.address);
    if (job.waiters.size > 0) return;
    settle(job, () => {});
    if (job.run) requestStop(job.run);
  }

  return {
    count: () => jobs.size,

    /** Everyone who asks for one `key` at once shares one job, which stops when the last one goes. */
    run<T>(client: Client, key: string, attempt: Task<T>, traits: JobTraits = {}): Promise<T> {
      const { isAdmitted, isBulky = false } = traits;
      return new Promise<T>((resolve, reject) => {
        if (closed) throw stopping();
        const { address } = client;
        const job: Job = jobs.get(key) ?? {
          key,
          attempt,
          waiters: new Set(),
          isLong: false,
          isBulky,
          release: isAdmitted ? undefined : limit.take(address),
        };
        const waiter: Waiter = { address, resolve, reject };
        jobs.set(key, job);
        job.waiters.add(waiter);
        if (!job.run) enqueue(job, address);
        client.onClose(() => {
          if (job.waiters.has(waiter)) leave(job, waiter, problem("busy.stopped"));
        });
        dispatch();
      });
    },

    close(): void {
      closed = true;
      for (const job of jobs.values())
        for (const waiter of job.waiters) leave(job, waiter, stopping());
    },
  };
}
