import { type AccountsService, accountsService } from "./accounts/service";
import { type AssociationsService, associationsService } from "./associations/service";
import { type BackupsService, backupsService } from "./backups/service";
import type { ServiceContext } from "./context";
import { type DashboardService, dashboardService } from "./dashboard/service";
import { type EditingService, editingService } from "./editing/service";
import { type ImportsService, importsService } from "./imports/service";
import { type LabService, labService } from "./lab/service";
import { type NavigatorService, navigatorService } from "./navigator/service";
import { explainingOutages } from "./outages";
import type { BuyerService } from "./service";
import { type SitesService, sitesService } from "./sites/service";
import { type WordsService, wordsService } from "./words/service";

/** All that pages and routes ask of a running directory. Failures that a user can cure are `EidError`s. */
export interface Service extends BuyerService {
  navigator: NavigatorService;
  associations: AssociationsService;
  accounts: AccountsService;
  dashboard: DashboardService;
  editing: EditingService;
  imports: ImportsService;
  sites: SitesService;
  backups: BackupsService;
  lab: LabService;
  words: WordsService;
}

export function wholeService(buyers: BuyerService, context: ServiceContext): Service {
  const dashboard = explainingOutages(dashboardService(context));
  return {
    ...buyers,
    async search(query): ReturnType<Service["search"]> {
      const answer = await buyers.search(query);
      dashboard.recordSearch(query, answer);
      return answer;
    },
    dashboard,
    navigator: explainingOutages(navigatorService(context)),
    associations: explainingOutages(associationsService(context)),
    accounts: explainingOutages(accountsService(context)),
    editing: explainingOutages(editingService(context)),
    imports: explainingOutages(importsService(context)),
    sites: explainingOutages(sitesService(context)),
    backups: explainingOutages(backupsService(context)),
    lab: explainingOutages(labService(context)),
    words: explainingOutages(wordsService(context)),
  };
}
