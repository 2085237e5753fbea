import { ChevronDown } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { Loading } from "@/components/ui/loading";
import type { ShownSearch } from "../address";
import { useReformulation } from "./use-reformulation";

function Placeholder(): ReactNode {
  return <div className="m-4 h-96 rounded-lg bg-page motion-safe:animate-pulse" />;
}

// The results do not wait for it.
const Terms = dynamic(async () => (await import("./terms")).Terms, { ssr: false, loading: Placeholder });

const TITLE = "Broader, narrower, related";

/** Beside the results on a wide screen. On a narrow one it folds away, so that the first result is in sight. */
export function NavigatorPanel({ search }: { search: ShownSearch }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { data, isError, isPlaceholderData, refetch } = useReformulation(search);

  function body(): ReactNode {
    if (data?.answer) return <Terms key={JSON.stringify(data.answer.fields)} answer={data.answer} search={search} />;
    if (!data && !isError) return <Placeholder />;
    return (
      <p className="px-4 py-3 text-sm text-muted">
        {data?.refusal ?? "The steps could not be loaded."}{" "}
        <button type="button" className="link cursor-pointer" onClick={() => refetch()}>
          Reload them
        </button>
      </p>
    );
  }

  return (
    <section aria-label="Industry navigator" className="card noscript:hidden max-lg:rounded-lg">
      <h3 className="text-sm">
        <span className="block px-4 pt-3 pb-1 font-semibold max-lg:hidden">{TITLE}</span>
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
          className="flex w-full cursor-pointer items-center justify-between px-4 py-2.5 font-medium lg:hidden"
        >
          {TITLE}
          <ChevronDown size={16} className={isOpen ? "rotate-180" : ""} />
        </button>
      </h3>
      <div inert={isPlaceholderData} className={isOpen ? "" : "max-lg:hidden"}>
        <Loading busy={isPlaceholderData}>{body()}</Loading>
      </div>
    </section>
  );
}
