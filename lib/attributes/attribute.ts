import type { AttributeName } from "./names";
import type { Unit } from "./units";

export type Side = "offer" | "need";

export interface Span {
  start: number;
  end: number;
}

/** A figure, a range or a bound. `min` and `max` are in the base unit of the dimension, and infinite when open. */
export interface Measure {
  kind: "measure";
  unit: Unit;
  min: number;
  max: number;
  /** "Below 12", as against "12 at most". */
  isStrict?: boolean;
  /** Half of the last digit written, in the base unit. */
  rounding: number;
}

/** `48 x 40 in`. */
export interface Sides {
  kind: "sides";
  sides: Measure[];
}

/** `25 kg bags`, `drums`, `pack of 6`. */
export interface Pack {
  kind: "pack";
  container?: string;
  content?: Measure;
}

/** A word value in its one spelling: `letter of credit` for `L/C`. */
export interface Term {
  kind: "term";
  term: string;
  /** What narrows it: the port of `FOB`, the grade of a steel. */
  detail?: string;
  /** `not from China`, `no L/C`. */
  isNegated?: boolean;
  /** `FOB only`, `Color: red`: anything else is ruled out. */
  isSole?: boolean;
}

export type Value = Measure | Sides | Pack | Term;

export interface Attribute extends Span {
  name: AttributeName;
  text: string;
  /** As it was understood: "at least 99.5%". */
  label: string;
  /** Alternatives: any one of them is offered, or will do. */
  values: Value[];
  /** Which size, content or quantity it is: "bore", "protein", "minimum order". */
  aspect?: string;
  /** The words also name the product, as in `stainless steel pipe`, so they stay in the rest of the text. */
  namesProduct?: boolean;
}

/** An attribute as a rule finds it. */
export type Finding = Omit<Attribute, "text">;
