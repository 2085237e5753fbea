import { Presets, SingleBar } from "cli-progress";

export interface Progress {
  update(done: number, total: number): void;
  stop(): void;
}

/** A progress bar on standard error, erased when it stops. It prints nothing when that is no terminal. */
export function startProgress(label: string): Progress {
  const bar = new SingleBar(
    {
      format: "{label} {bar} {percentage}% | {duration_formatted}",
      stream: process.stderr,
      clearOnComplete: true,
      // Otherwise the bar turns the terminal's line wrapping off, and Ctrl-C leaves it so.
      linewrap: true,
    },
    Presets.shades_classic,
  );
  bar.start(1, 0, { label });
  return {
    update(done, total): void {
      bar.setTotal(total);
      bar.update(done);
    },
    stop: () => bar.stop(),
  };
}

/** Shows a bar for as long as `work` takes. */
export async function withProgress<Result>(
  label: string,
  work: (update: Progress["update"]) => Promise<Result>,
): Promise<Result> {
  const progress = startProgress(label);
  try {
    return await work(progress.update);
  } finally {
    progress.stop();
  }
}
