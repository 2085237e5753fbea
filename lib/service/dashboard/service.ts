import { forget, readLessons, teach } from "@/lib/directory/lessons";
import type { Lesson } from "@/lib/matching/lesson";
import type { SearchAnswer } from "@/lib/search/answer";
import type { SearchQuery } from "@/lib/search/query";
import type { ServiceContext } from "../context";
import { type BrandingStore, brandingStore } from "./branding";
import { type Coverage, coverageOf } from "./coverage";
import { type PacksView, readPacks, startInstalling, stopInstalling } from "./packs";
import { SearchCounts, type SearchReport } from "./search-counts";

export interface LessonView extends Lesson {
  title: string;
}

export interface DashboardService extends BrandingStore {
  coverage(): Coverage;
  recordSearch(query: SearchQuery, answer: Pick<SearchAnswer, "total">): void;
  searches(): Promise<SearchReport>;
  /** The newest first. */
  lessons(): Promise<LessonView[]>;
  teach(lesson: Lesson): Promise<void>;
  forget(lesson: Lesson): Promise<void>;
  packs(): Promise<PacksView>;
  installPacks(): Promise<void>;
  cancelInstall(): Promise<void>;
  /** Writes what is still held in memory. */
  close(): Promise<void>;
}

export function dashboardService({ database: { prisma }, live }: Omit<ServiceContext, "settings">): DashboardService {
  const searches = new SearchCounts(prisma);
  return {
    ...brandingStore(prisma),
    coverage: () => coverageOf(live.index),
    recordSearch: (query, { total }) => searches.record(query, total),
    searches: () => searches.report(),
    async lessons(): Promise<LessonView[]> {
      const { sic } = live.index.engine.parts.catalog;
      return (await readLessons(prisma)).reverse().map((lesson) => ({ ...lesson, title: sic.title(lesson.code) }));
    },
    teach: (lesson) => teach(prisma, lesson).then(() => live.catchUp()),
    forget: ({ text, ...only }) => forget(prisma, text, only).then(() => live.catchUp()),
    packs: () => readPacks(prisma),
    installPacks: () => startInstalling(prisma),
    cancelInstall: () => stopInstalling(prisma),
    close: () => searches.write(),
  };
}
