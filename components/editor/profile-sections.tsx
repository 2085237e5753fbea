import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Section } from "@/components/ui/section";
import { BUSINESS_TYPES, TYPE_LABELS } from "@/lib/search/constraints/type-labels";
import type { Understanding } from "@/lib/service/editing/preview";
import { BLANK_PRODUCT, type Draft, type DraftField } from "./draft";
import { FIELD_LABELS } from "./field-labels";
import { IndustryPicker } from "./industry-picker";
import { PlaceNote } from "./place-note";
import { ProductFields } from "./product-fields";
import { TextField, type TextFieldProps } from "./text-field";

interface Props {
  draft: Draft;
  onChange(changes: Partial<Draft>): void;
  understanding: Understanding | undefined;
  /** By field, such as `email` or `products.2.name`. */
  problems: Record<string, string | undefined>;
  /** Staff file the company themselves and name its source; anyone else gives codes. */
  isStaff: boolean;
  /** Stands under the name: a warning of likely duplicates. */
  warning: ReactNode;
}

export function ProfileSections({ draft, onChange, understanding, problems, isStaff, warning }: Props): ReactNode {
  const { products, businessTypes } = draft;
  const codesField = isStaff ? "industries" : "sicCodes";

  function field(name: Exclude<DraftField, "products">, props: Partial<TextFieldProps> = {}): ReactNode {
    const isList = Array.isArray(draft[name]);
    return (
      <TextField
        label={FIELD_LABELS[name]}
        value={[draft[name]].flat().join("\n")}
        onChange={(text) => onChange({ [name]: isList ? text.split("\n") : text })}
        problem={problems[name]}
        {...(isList && { lines: 1, hint: "One on each line." })}
        {...props}
      />
    );
  }

  return (
    <>
      <Section title="Company">
        {field("name", { required: true })}
        {warning}
        {field("description", { lines: 3, hint: "What it makes, sells or does, in the words that a buyer would use." })}
        <fieldset>
          <legend className="mb-1 text-xs font-semibold">{FIELD_LABELS.businessTypes}</legend>
          <div className="flex flex-wrap gap-2">
            {BUSINESS_TYPES.map((type) => (
              <label key={type} className="chip cursor-pointer has-checked:border-accent has-checked:bg-tint">
                <input
                  type="checkbox"
                  checked={businessTypes.includes(type)}
                  onChange={({ target }) =>
                    onChange({
                      businessTypes: target.checked
                        ? [...businessTypes, type]
                        : businessTypes.filter((other) => other !== type),
                    })
                  }
                  className="accent-accent"
                />
                {TYPE_LABELS[type]}
              </label>
            ))}
          </div>
        </fieldset>
      </Section>
      <Section title="Products and services">
        <p className="text-sm text-muted">
          Sizes, grades, prices and terms are read from the details. Choose one to correct the words that it came from.
        </p>
        {products.map((product, position) => (
          <ProductFields
            // biome-ignore lint/suspicious/noArrayIndexKey: a product has no identity but its position
            key={position}
            product={product}
            number={position + 1}
            specifications={understanding?.specifications[position] ?? []}
            problemOf={(part) => problems[`products.${position}.${part}`]}
            onChange={(changed) => onChange({ products: products.with(position, changed) })}
            onRemove={() => onChange({ products: products.toSpliced(position, 1) })}
          />
        ))}
        <button
          type="button"
          onClick={() => onChange({ products: [...products, BLANK_PRODUCT] })}
          className="chip cursor-pointer"
        >
          <Plus size={14} /> Add a product
        </button>
      </Section>
      <Section title="Industries">
        <IndustryPicker
          codes={draft[codesField]}
          onChange={(codes) => onChange({ [codesField]: codes })}
          understanding={understanding}
          problem={problems[codesField]}
        />
        <div className="grid gap-3 sm:grid-cols-2">
          {isStaff && field("sicCodes")}
          {field("naicsCodes")}
        </div>
      </Section>
      <Section title="Address and contact">
        {field("street")}
        <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
          {field("city")}
          {field("region")}
          {field("postalCode")}
          {field("country")}
        </div>
        <PlaceNote place={understanding?.place} />
        <div className="grid gap-3 sm:grid-cols-3">
          {field("website", { inputMode: "url" })}
          {field("email", { inputMode: "email" })}
          {field("phone", { inputMode: "tel" })}
        </div>
      </Section>
      <Section title="More about the company">
        <div className="grid grid-cols-2 gap-3 sm:grid-cols-6">
          {field("employees", { hint: "Such as 40, or 50-99.", className: "sm:col-span-3" })}
          {field("yearFounded", { inputMode: "numeric", className: "sm:col-span-3" })}
          {field("annualSales", { hint: "Such as $1.5M.", className: "sm:col-span-2" })}
          {field("assets", { className: "sm:col-span-2" })}
          {field("currency", { hint: "Such as USD.", className: "sm:col-span-2" })}
        </div>
        <div className="grid gap-3 sm:grid-cols-2">
          {field("certifications")}
          {field("formerNames")}
        </div>
        {field("advertisement", { lines: 2, hint: "A short message to buyers, shown on the listing." })}
        {isStaff && field("source", { hint: "Where these details came from." })}
      </Section>
    </>
  );
}
