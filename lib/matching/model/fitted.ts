import { readFileSync } from "node:fs";
import { packagePath } from "@/lib/paths";

/** The default model's fitted numbers. `npm run fit` writes them. */
export interface Fitted {
  /** The industry network, laid out as `LAYOUT` says. */
  network: number[];
  /** Weights of `calibrationInputs`. */
  calibration: number[];
  /** A weight for each of `HEADING_FEATURES`. */
  headings: Record<string, number>;
}

export const FITTED_PATH: string = packagePath("data/model.json");

export function readFitted(): Fitted {
  return JSON.parse(readFileSync(FITTED_PATH, "utf8"));
}

export function dot(weights: ArrayLike<number>, inputs: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < inputs.length; at++) sum += (weights[at] ?? 0) * (inputs[at] ?? 0);
  return sum;
}

export function sigmoid(value: number): number {
  return 1 / (1 + Math.exp(-value));
}
