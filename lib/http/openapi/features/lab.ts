import type { Operation } from "../operation";

export const LAB_OPERATIONS: Operation[] = [];
