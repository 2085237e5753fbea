import { useQuery } from "@tanstack/react-query";
import { useCombobox } from "downshift";
import { Building2, Factory, type LucideIcon, MapPin, Search } from "lucide-react";
import { useRouter } from "next/navigation";
import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { fetchOutcome } from "@/lib/http/outcome";
import type { Completion } from "@/lib/search/answer";
import type { SuggestRequest } from "@/lib/search/query";

export interface SuggestingField {
  name: SuggestRequest["field"];
  label: string;
  hint: string;
  Icon: LucideIcon;
}

const ICONS = { term: Search, industry: Factory, company: Building2, place: MapPin };

function useCompletions(field: SuggestRequest["field"], typed: string): Completion[] {
  const enabled = typed.trim() !== "";
  const { data } = useQuery({
    queryKey: ["suggest", field, typed],
    queryFn: ({ signal }) =>
      fetchOutcome<{ completions: Completion[] }>(`suggest?${new URLSearchParams({ field, q: typed })}`, { signal }),
    enabled,
  });
  return (enabled && data?.answer?.completions) || [];
}

interface Props {
  field: SuggestingField;
  defaultValue: string;
  /** Called with a completion's text once the field holds it. */
  onChoose?(text: string): void;
}

/** The browser owns the text, so that the form can reset it and what is typed before the scripts load is kept. */
export function SuggestingInput({ field, defaultValue, onChoose }: Props): ReactNode {
  const { name, label, hint, Icon } = field;
  const router = useRouter();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const items = useCompletions(name, typed);
  const { isOpen, highlightedIndex, closeMenu, getLabelProps, getInputProps, getMenuProps, getItemProps } = useCombobox(
    {
      items,
      selectedItem: null,
      itemToString: (item) => item?.text ?? "",
      // Leaving the field chooses nothing, whatever the pointer happens to rest on.
      stateReducer: (state, { type, changes }) =>
        type === useCombobox.stateChangeTypes.InputBlur ? { ...state, isOpen: false, highlightedIndex: -1 } : changes,
      onIsOpenChange: (changes) => setTyped(changes.isOpen ? (input.current?.value ?? "") : ""),
      onSelectedItemChange: ({ selectedItem }) => {
        if (selectedItem?.slug) router.push(`/companies/${selectedItem.slug}`);
        else if (selectedItem && input.current) {
          input.current.value = selectedItem.text;
          onChoose?.(selectedItem.text);
        }
      },
    },
  );
  const expanded = isOpen && items.length > 0;

  /** Downshift would take these keys from the text and the form whenever its list is open. */
  function keepTextKeys(event: KeyboardEvent): void {
    const submits = event.key === "Enter" && !items[highlightedIndex];
    if (submits) closeMenu();
    if (submits || event.key === "Home" || event.key === "End") Object.assign(event, { preventDownshiftDefault: true });
  }

  return (
    <div className="relative">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: getLabelProps names the input */}
      <label {...getLabelProps()} className={name === "q" ? "sr-only" : "mb-1 block text-xs font-semibold"}>
        {label}
      </label>
      <Icon size={16} className="pointer-events-none absolute bottom-3.5 left-3 text-muted" />
      <input
        {...getInputProps({
          ref: input,
          value: undefined,
          "aria-expanded": expanded,
          onChange: () => setTyped(input.current?.value ?? ""),
          onKeyDown: keepTextKeys,
        })}
        name={name}
        defaultValue={defaultValue}
        placeholder={hint}
        enterKeyHint="search"
        className="field h-11 pr-3 pl-9 text-ellipsis"
      />
      <ul
        {...getMenuProps({ "aria-label": "Suggestions" })}
        hidden={!expanded}
        className={`card absolute top-full left-0 z-20 mt-1 w-[calc(100vw-2rem)] p-1 shadow-lg sm:w-full sm:min-w-80 ${name === "location" ? "md:right-0 md:left-auto" : ""}`}
      >
        {expanded &&
          items.map((item, index) => {
            const KindIcon = ICONS[item.kind];
            return (
              <li
                key={[item.kind, item.slug, item.text, item.detail].join()}
                {...getItemProps({ item, index })}
                className="flex cursor-pointer gap-2.5 rounded-lg p-2 text-sm aria-selected:bg-tint aria-selected:text-accent"
              >
                <KindIcon size={14} className="mt-0.75 text-muted" />
                <span className="flex min-w-0 grow flex-wrap items-baseline justify-between gap-x-4">
                  <span>{item.label}</span> <span className="truncate text-xs text-muted">{item.detail}</span>
                </span>
              </li>
            );
          })}
      </ul>
    </div>
  );
}
