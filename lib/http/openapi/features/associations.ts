import type { Operation } from "../operation";

export const ASSOCIATIONS_OPERATIONS: Operation[] = [];
