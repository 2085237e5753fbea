import type { Attribute } from "@/lib/attributes/attribute";
import { readAttributes } from "@/lib/attributes/read";

type Label = Pick<Attribute, "name" | "start" | "end">;

export interface LabelledLine {
  text: string;
  labels: Label[];
}

export interface Score {
  labels: number;
  readings: number;
  precision: number;
  recall: number;
}

/** A reading is right when a label has its name and overlaps it. Each label makes one reading right, and no more. */
export function scoreAttributes(lines: readonly LabelledLine[]): Score {
  let [labels, readings, right] = [0, 0, 0];
  for (const line of lines) {
    const unused = new Set(line.labels);
    const { attributes } = readAttributes(line.text, "offer");
    for (const { name, start, end } of attributes) {
      const label = [...unused].find((each) => each.name === name && each.start < end && start < each.end);
      if (label) unused.delete(label);
    }
    labels += line.labels.length;
    readings += attributes.length;
    right += line.labels.length - unused.size;
  }
  return { labels, readings, precision: right / readings, recall: right / labels };
}
