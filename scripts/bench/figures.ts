import { availableParallelism, cpus, totalmem } from "node:os";
import { markdownTable } from "../eval/markdown";

/** In milliseconds. */
export interface Figure {
  name: string;
  times: number[];
  /** For the 95th percentile. */
  target?: number;
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Times each input once, one after another. */
export async function timeEach<Input>(inputs: readonly Input[], work: (input: Input) => unknown): Promise<number[]> {
  const times = [];
  for (const input of inputs) times.push(await timed(() => work(input)));
  return times;
}

/** By nearest rank, so that it is a time that was measured. */
export function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? Number.NaN;
}

export function duration(ms: number): string {
  return ms < 1000 ? `${Number(ms.toPrecision(3))} ms` : `${Number((ms / 1000).toPrecision(3))} s`;
}

export function figureTable(figures: readonly Figure[]): string {
  const rows = figures.map(({ name, times, target }) => {
    const p95 = percentile(times, 0.95);
    const verdict = target ? [duration(target), p95 < target ? "yes" : "NO"] : ["", ""];
    const typical = duration(percentile(times, 0.5));
    return [name, String(times.length), typical, times.length > 1 ? duration(p95) : "", ...verdict];
  });
  return markdownTable(["Measure", "Runs", "Time or p50", "p95", "Target (time or p95)", "Met"], rows);
}

export function machine(): string {
  const hardware = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${(totalmem() / 2 ** 30).toFixed(1)} GiB`;
  return `${hardware}; ${process.platform} ${process.arch}; Node ${process.version}`;
}
