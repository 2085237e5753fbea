import type { Amount } from "../amounts";
import type { Finding, Span } from "../attribute";
import { bounded, measureLabel } from "../measures";
import type { AttributeName } from "../names";

export function amountFinding(name: AttributeName, amount: Amount, { start, end }: Span, aspect?: string): Finding {
  const measures = amount.measures.map((measure) => bounded(measure, amount.bound));
  const label = measures.map(measureLabel).join(amount.isProduct ? " × " : " or ");
  const values: Finding["values"] =
    amount.isProduct && name === "size" ? [{ kind: "sides", sides: measures }] : measures;
  return { name, start, end, aspect, values, label: aspect ? `${aspect} ${label}` : label };
}
