import type { Operation } from "../operation";

export const EDITING_OPERATIONS: Operation[] = [];
