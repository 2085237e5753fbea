import { linkHorizontal } from "d3-shape";
import { type Branch, pathTo } from "../branch";
import type { Size } from "./lettering";

export interface Card extends Size {
  branch: Branch;
  role: "broader" | "chosen" | "sibling" | "narrower" | "related";
  x: number;
  y: number;
  /** Its companies as a share of the most among its kind. */
  share: number;
}

export interface Tie {
  key: string;
  /** One cubic curve, so that any tie can turn into any other. */
  path: string;
  /** A related term's, from 0 to 1; none for a tie of the tree. */
  strength?: number;
}

export interface Caption {
  text: string;
  x: number;
  y: number;
}

export interface FocusLayout {
  height: number;
  cards: Card[];
  ties: Tie[];
  captions: Caption[];
}

export interface Relative {
  branch: Branch;
  strength: number;
}

const CAPTION = 26;
const GAP = 4;
const TALLEST = 60;
/** Columns need this much; below it the cards form one indented list. */
const WIDE = 620;

interface Place {
  x: number;
  y: number;
  width: number;
  pitch: number;
}

function stack(branches: Branch[], roleOf: (branch: Branch) => Card["role"], { x, y, width, pitch }: Place): Card[] {
  const most = Math.max(1, ...branches.map(({ companyCount }) => companyCount));
  return branches.map((branch, row) => ({
    branch,
    role: roleOf(branch),
    x,
    y: y + row * pitch,
    width,
    height: pitch - GAP,
    share: branch.companyCount / most,
  }));
}

const middle = ({ y, height }: Card): number => y + height / 2;

function across(from: Card, to: Card): string {
  return linkHorizontal()({ source: [from.x + from.width, middle(from)], target: [to.x, middle(to)] }) ?? "";
}

/** From under a card to the side of an indented one, or to the top of one directly below it. */
function downward(from: Card, to: Card): string {
  const [x, y] = [from.x + 9, from.y + from.height];
  const [endX, endY] = to.x > from.x ? [to.x, middle(to)] : [x, to.y];
  return `M${x},${y}C${x},${endY},${x},${endY},${endX},${endY}`;
}

/** Out to the right-hand margin and back. */
function around(from: Card, to: Card, margin: number): string {
  return `M${from.x + from.width},${middle(from)}C${margin},${middle(from)},${margin},${middle(to)},${to.x + to.width},${middle(to)}`;
}

function tiesOf(cards: Card[], related: Relative[], pathOf: (from: Card, to: Card) => string): Tie[] {
  return cards.flatMap((to) => {
    const strength = related.find(({ branch }) => branch === to.branch)?.strength;
    const from = cards.find((card) =>
      to.role === "related" ? card.role === "chosen" : card.branch === to.branch.parent,
    );
    return from ? { key: `${to.role === "related"} ${to.branch.code}`, path: pathOf(from, to), strength } : [];
  });
}

function captionsOf(texts: Record<string, Card[]>): Caption[] {
  return Object.entries(texts).flatMap(([text, [first]]) => (first ? { text, x: first.x, y: first.y - 8 } : []));
}

function inColumns(chosen: Branch, related: Relative[], { width, height }: Size): FocusLayout {
  const [above, peers] = [pathTo(chosen).slice(0, -1), chosen.parent?.children ?? [chosen]];
  const relatives = related.map(({ branch }) => branch);
  const [left = 0, centre = 0, right = 0] = (chosen.parent ? [0, 0.265, 0.665] : [0, 0.08, 0.52]).map(
    (at) => at * width,
  );
  const fitted = (rows: number, captions: number): { y: number; pitch: number } => {
    const pitch = Math.min(TALLEST, Math.floor((height - captions * CAPTION) / rows));
    return { y: Math.round((height - rows * pitch - captions * CAPTION) / 2) + CAPTION, pitch };
  };
  const rung = TALLEST + 10;
  const broader = stack(above, () => "broader", {
    x: left,
    y: height / 2 + CAPTION / 2 - (above.length - 0.5) * rung,
    width: 0.21 * width,
    pitch: rung,
  }).map((card) => ({ ...card, height: TALLEST }));
  const level = stack(peers, (peer) => (peer === chosen ? "chosen" : "sibling"), {
    x: centre,
    width: 0.32 * width,
    ...fitted(peers.length, 1),
  });
  const { children } = chosen;
  const last = fitted(children.length + relatives.length, Math.sign(children.length) + Math.sign(relatives.length));
  const column = { x: right, width: width - right - 1, ...last };
  const narrower = stack(children, () => "narrower", column);
  const y = last.y + (children.length > 0 ? children.length * last.pitch + CAPTION : 0);
  const distant = stack(relatives, () => "related", { ...column, y });
  const cards = [...broader, ...level, ...narrower, ...distant];
  return {
    height,
    cards,
    ties: tiesOf(cards, related, (from, to) => (from.x === to.x ? downward(from, to) : across(from, to))),
    captions: captionsOf({
      BROADER: broader,
      "SAME LEVEL": peers.length > 1 ? level : [],
      NARROWER: narrower,
      "RELATED, IN OTHER BRANCHES": distant,
    }),
  };
}

/** Only the siblings on either side are shown, so that the children stay in sight. */
function inOneList(chosen: Branch, related: Relative[], { width }: Size): FocusLayout {
  const peers = chosen.parent?.children ?? [chosen];
  const at = peers.indexOf(chosen);
  const pitch = 48;
  const right = width - (related.length > 0 ? 26 : 1);
  let top = 1;
  const next = (branches: Branch[], role: Card["role"], indent: number): Card[] => {
    const x = 1 + 18 * (chosen.parent ? indent : indent - 1);
    const y = top + (role === "related" && branches.length > 0 ? CAPTION : 0);
    top = y + branches.length * pitch;
    return stack(branches, () => role, { x, y, width: right - x, pitch });
  };
  const cards = [
    ...next(chosen.parent ? [chosen.parent] : [], "broader", 0),
    ...next(peers.slice(Math.max(0, at - 1), at), "sibling", 1),
    ...next([chosen], "chosen", 1),
    ...next(chosen.children, "narrower", 2),
    ...next(peers.slice(at + 1, at + 2), "sibling", 1),
    ...next(
      related.map(({ branch }) => branch),
      "related",
      0,
    ),
  ].map((card) => (peers.includes(card.branch) ? { ...card, share: 0 } : card));
  return {
    height: top,
    cards,
    ties: tiesOf(cards, related, (from, to) =>
      to.role === "related" ? around(from, to, width + 6) : downward(from, to),
    ),
    captions: captionsOf({ "RELATED, IN OTHER BRANCHES": cards.filter(({ role }) => role === "related") }),
  };
}

/** A node among its broader, narrower and related terms, as in Jiang 1998, Figure B.5. */
export function layOutFocus(chosen: Branch, related: Relative[], view: Size): FocusLayout {
  const room = chosen.children.length === 0 ? 9 : Math.min(6, 20 - chosen.children.length);
  const distant = related.filter(({ branch }) => branch.parent !== chosen.parent).slice(0, Math.max(0, room));
  return (view.width < WIDE ? inOneList : inColumns)(chosen, distant, view);
}
