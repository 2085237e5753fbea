import type { Operation } from "../operation";

export const NAVIGATOR_OPERATIONS: Operation[] = [];
