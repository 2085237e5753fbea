import type { ReactNode } from "react";

interface Props {
  purchasers: boolean;
  /** Whether a sentence may itself ask for purchasers, which an empty value would not overrule. */
  overrules: boolean;
  onChange(): void;
}

export function RoleChoice({ purchasers, overrules, onChange }: Props): ReactNode {
  const roles = [
    { label: "Suppliers", value: overrules && purchasers ? "suppliers" : "", chosen: !purchasers },
    { label: "Purchasers", value: "purchasers", chosen: purchasers },
  ];
  return (
    <fieldset className="flex gap-4 text-sm font-medium">
      <legend className="sr-only">Find</legend>
      {roles.map(({ label, value, chosen }) => (
        <label key={label} className="flex cursor-pointer items-center gap-1.5 py-0.5 text-muted has-checked:text-ink">
          <input
            type="radio"
            name="find"
            value={value}
            defaultChecked={chosen}
            onClick={onChange}
            className="size-4 accent-accent"
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
