import type { ImportAction } from "@/lib/service/imports/requests";
import type { ImportView } from "@/lib/service/imports/view";

/** What each part of an import's page is given. */
export interface StageProps {
  view: ImportView;
  act(action: ImportAction): void;
}
