import type { ServiceContext } from "../context";

export type WordsService = {};

export function wordsService(_context: ServiceContext): WordsService {
  return {};
}
