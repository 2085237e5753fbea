import { Pencil, Plus, Trash2, X } from "lucide-react";
import type { ReactNode } from "react";
import type { ProductView } from "@/lib/service/service";
import type { ProductDraft } from "./draft";
import { TextField } from "./text-field";

interface Props {
  product: ProductDraft;
  /** From 1. */
  number: number;
  specifications: ProductView["specifications"];
  problemOf(field: keyof ProductDraft): string | undefined;
  onChange(product: ProductDraft): void;
  onRemove(): void;
}

const ICON_BUTTON = "cursor-pointer rounded-md p-2 text-muted hover:bg-tint hover:text-accent";

/** Selects the words that an attribute was read from, so that typing corrects them. */
function selectWords(chip: HTMLElement, words: string): void {
  const fields = [...(chip.closest("fieldset")?.querySelectorAll<HTMLInputElement>("input, textarea") ?? [])];
  // The words of an entry, `Purity: 99%`, span two fields, and its value is the later.
  const field =
    fields.find(({ value }) => value.includes(words)) ?? fields.findLast(({ value }) => value && words.includes(value));
  const start = Math.max(field?.value.indexOf(words) ?? 0, 0);
  field?.focus();
  field?.setSelectionRange(start, start + words.length);
}

function Attributes({ product, specifications, problemOf, onChange }: Props): ReactNode {
  const { attributes } = product;
  const set = (rows: ProductDraft["attributes"]): void => onChange({ ...product, attributes: rows });
  const readings = new Map(specifications.map((each) => [`${each.name} ${each.label}`, each]));
  return (
    <div className="space-y-2 sm:col-span-4">
      {attributes.map(([name, value], row) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row has no identity but its position
        <div key={row} className="grid grid-cols-[2fr_3fr_auto] items-center gap-2">
          <input
            aria-label={`Attribute ${row + 1}`}
            placeholder="Attribute"
            value={name}
            onChange={(event) => set(attributes.with(row, [event.target.value, value]))}
            className="field h-9 px-3"
          />
          <input
            aria-label={`Value of ${name || `attribute ${row + 1}`}`}
            placeholder="Value"
            value={value}
            onChange={(event) => set(attributes.with(row, [name, event.target.value]))}
            className="field h-9 px-3"
          />
          <button
            type="button"
            aria-label={`Remove ${name || `attribute ${row + 1}`}`}
            onClick={() => set(attributes.toSpliced(row, 1))}
            className={ICON_BUTTON}
          >
            <X size={16} />
          </button>
        </div>
      ))}
      <p className="text-xs font-medium text-danger empty:hidden">{problemOf("attributes")}</p>
      <div className="flex flex-wrap items-center gap-1.5 text-xs">
        {readings.size > 0 && <span className="text-muted">Understood as</span>}
        {[...readings].map(([key, { name, label, text }]) => (
          <button
            key={key}
            type="button"
            onClick={(event) => selectWords(event.currentTarget, text)}
            className="inline-flex cursor-pointer items-center gap-1 rounded-md bg-tint px-2 py-1 text-left hover:text-accent"
          >
            <span className="sr-only">Correct</span> <span className="shrink-0 text-muted capitalize">{name}</span>{" "}
            <span className="font-medium">{label}</span>
            <Pencil size={11} />
          </button>
        ))}
        <button
          type="button"
          onClick={() => set([...attributes, ["", ""]])}
          className="inline-flex cursor-pointer items-center gap-1 py-1 text-accent hover:underline"
        >
          <Plus size={12} /> Add an attribute
        </button>
      </div>
    </div>
  );
}

export function ProductFields(props: Props): ReactNode {
  const { product, number, problemOf, onChange, onRemove } = props;
  return (
    <fieldset
      aria-label={`Product ${number}`}
      className="grid min-w-0 gap-3 rounded-lg border border-line p-3 sm:grid-cols-4"
    >
      <TextField
        label="Product or service"
        value={product.name}
        onChange={(name) => onChange({ ...product, name })}
        problem={problemOf("name")}
        className="sm:col-span-3"
      />
      <div className="flex items-start gap-1 sm:pt-5">
        <select
          aria-label="Sold or wanted"
          value={product.role}
          onChange={(event) => onChange({ ...product, role: event.target.value === "wanted" ? "wanted" : "sold" })}
          className="field h-10 px-2"
        >
          <option value="sold">Sold</option>
          <option value="wanted">Wanted</option>
        </select>
        <button
          type="button"
          aria-label={`Remove product ${number}`}
          onClick={onRemove}
          className={`${ICON_BUTTON} mt-1`}
        >
          <Trash2 size={16} />
        </button>
      </div>
      <TextField
        label="Details"
        lines={1}
        value={product.description ?? ""}
        onChange={(description) => onChange({ ...product, description })}
        problem={problemOf("description")}
        className="sm:col-span-3"
      />
      <TextField
        label="Goods code (HS)"
        value={product.goodsCode ?? ""}
        onChange={(goodsCode) => onChange({ ...product, goodsCode })}
        problem={problemOf("goodsCode")}
      />
      <Attributes {...props} />
    </fieldset>
  );
}
