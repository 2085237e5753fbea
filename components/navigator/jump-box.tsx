import { useCombobox } from "downshift";
import { Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatCount } from "@/components/ui/numbers";
import type { Destination } from "@/lib/navigator/answers";
import { withQuery } from "./address";
import { useAddress } from "./use-address";
import { useAnswer } from "./use-answer";

/** Goes to a node by its code, its title, or what its companies make or do. */
export function JumpBox(): ReactNode {
  const { address, pick } = useAddress();
  const [typed, setTyped] = useState("");
  const q = typed.trim();
  const { data, isError, isPlaceholderData, refetch } = useAnswer<{ destinations: Destination[] }>(
    withQuery("navigator/jump", { q, location: address.location }),
    q !== "",
  );
  const items = (q && data?.answer?.destinations) || [];

  function go(destination: Destination | null | undefined): void {
    if (!destination) return;
    setTyped("");
    pick(destination.code);
  }

  const { isOpen, highlightedIndex, getLabelProps, getInputProps, getMenuProps, getItemProps } = useCombobox({
    items,
    inputValue: typed,
    selectedItem: null,
    itemToString: () => "",
    // Leaving the field chooses nothing, whatever the pointer happens to rest on.
    stateReducer: (state, { type, changes }) =>
      type === useCombobox.stateChangeTypes.InputBlur ? { ...state, isOpen: false, highlightedIndex: -1 } : changes,
    onSelectedItemChange: ({ selectedItem }) => go(selectedItem),
  });

  /** Enter may be pressed before the answer to the last keystroke has come. */
  async function goToFirst(): Promise<void> {
    const { data } = await refetch({ cancelRefetch: false });
    go(data?.answer?.destinations[0]);
  }

  const isShown = isOpen && q !== "";
  const isEmpty = isShown && items.length === 0 && (isError || (data !== undefined && !isPlaceholderData));
  const popover = "card absolute top-full z-20 mt-1 w-full shadow-lg";
  return (
    <div className="relative">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: getLabelProps names the input */}
      <label {...getLabelProps()} className="mb-1 block text-xs font-semibold">
        Jump to an industry
      </label>
      <Search size={16} className="pointer-events-none absolute bottom-3.5 left-3 text-muted" />
      <input
        {...getInputProps({
          "aria-expanded": isShown && items.length > 0,
          onChange: (event) => setTyped(event.currentTarget.value),
          onKeyDown(event): void {
            if (event.key !== "Enter" || !q || items[highlightedIndex]) return;
            Object.assign(event, { preventDownshiftDefault: true });
            void goToFirst();
          },
        })}
        placeholder="A code or words: 3593, wooden pallets"
        enterKeyHint="go"
        className="field h-11 pr-3 pl-9 text-ellipsis"
      />
      <ul {...getMenuProps()} hidden={!isShown || items.length === 0} className={`${popover} p-1`}>
        {isShown &&
          items.map((item, index) => (
            <li
              key={item.code}
              {...getItemProps({ item, index })}
              className="flex cursor-pointer items-baseline gap-2 rounded-lg p-2 text-sm aria-selected:bg-tint aria-selected:text-accent"
            >
              <span className="w-10 shrink-0 font-semibold tabular-nums">{item.code}</span>{" "}
              <span className="grow">
                {item.title} {item.heading && <span className="block text-xs text-muted">{item.heading}</span>}
              </span>{" "}
              <span className="text-xs whitespace-nowrap text-muted tabular-nums">
                {formatCount(item.companyCount)}
              </span>
            </li>
          ))}
      </ul>
      {isEmpty && (
        <p role="alert" className={`${popover} p-3 text-sm text-muted`}>
          {isError
            ? "The directory did not answer."
            : (data?.refusal ?? "No industry matches. Try a more general word.")}
        </p>
      )}
    </div>
  );
}
