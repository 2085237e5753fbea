import { explainDatabaseError } from "@/lib/db/lost-connection";

function explained(error: unknown): never {
  throw explainDatabaseError(error) ?? error;
}

/** The same service, but a fault of the database comes out of its methods as an `EidError` that names it. */
export function explainingOutages<Methods extends object>(service: Methods): Methods {
  const methods = Object.entries(service).map(([name, method]) => [
    name,
    (...given: unknown[]): unknown => {
      const answer: unknown = method.apply(service, given);
      // Prisma's promises are thenables, not instances of Promise.
      return typeof (answer as PromiseLike<unknown>)?.then === "function"
        ? Promise.resolve(answer).catch(explained)
        : answer;
    },
  ]);
  return Object.fromEntries(methods);
}
