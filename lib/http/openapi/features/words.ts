import type { Operation } from "../operation";

export const WORDS_OPERATIONS: Operation[] = [];
