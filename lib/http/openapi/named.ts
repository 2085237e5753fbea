import { z } from "zod";

/** The schemas that the document names and refers to. */
export const NAMED_SCHEMAS = z.registry<{ id: string }>();

type Covers<Schema, Type> = [Type] extends [z.output<Schema>] ? unknown : "The schema is narrower than the type";

/** Compiles only when the schema and `Type` describe the same values, so that neither can drift from the other. */
export function named<Type>(
  id: string,
): <Schema extends z.ZodType<Type>>(schema: Schema & Covers<Schema, Type>) => Schema {
  return (schema) => {
    NAMED_SCHEMAS.add(schema as z.ZodType, { id });
    return schema;
  };
}
