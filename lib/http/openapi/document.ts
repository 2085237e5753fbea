import { z } from "zod";
import { EXPORT_TYPES } from "../export-response";
import { NAMED_SCHEMAS } from "./named";
import type { Operation } from "./operation";
import { OPERATIONS } from "./operations";
import { errorBody } from "./server-schemas";

export type JsonSchema = z.core.JSONSchema.JSONSchema;
type Content = Record<string, { schema?: JsonSchema; example?: unknown }>;

export interface Parameter {
  name: string;
  in: "query" | "path";
  required: boolean;
  description?: string;
  schema: JsonSchema;
  example?: string;
}

interface Answer {
  description: string;
  headers?: Record<string, { description: string; schema: JsonSchema }>;
  content: Content;
}

export interface DocumentedOperation {
  operationId: string;
  summary: string;
  description: string;
  security?: { apiKey: [] }[];
  parameters: Parameter[];
  requestBody?: { required: true; content: Content };
  responses: Record<string, Answer>;
}

export interface OpenApiDocument {
  openapi: string;
  info: { title: string; version: string; description: string };
  servers: { url: string }[];
  security: [];
  paths: Record<string, Record<string, DocumentedOperation>>;
  components: {
    schemas: Record<string, JsonSchema>;
    securitySchemes: { apiKey: { type: "http"; scheme: "bearer" } };
  };
}

const IN_PATH: Record<string, string> = { slug: "As a search result gives it.", code: "A SIC code." };

const KEY_REFUSALS = {
  401: "`unauthorized`: the API key is missing, unknown or revoked.",
  403: "`forbidden`: the account may not do this.",
};

const wholeNumber = (description: string): { description: string; schema: JsonSchema } => ({
  description,
  schema: { type: "integer" },
});

const EXPORTED_FILE: Answer = {
  description: "A row for each company.",
  headers: {
    "X-Total-Count": wholeNumber("How many companies matched."),
    "X-Capped-At": wholeNumber("Sent when more matched than a file may hold: how many it does hold."),
  },
  content: Object.fromEntries(Object.values(EXPORT_TYPES).map((type) => [type, {}])),
};

const referenceTo = (id: string): string => `#/components/schemas/${id}`;

function embeddable({ $schema, $id, ...schema }: JsonSchema): JsonSchema {
  return schema;
}

function json(schema: z.ZodType): Content {
  const id = NAMED_SCHEMAS.get(schema)?.id;
  return { "application/json": { schema: id ? { $ref: referenceTo(id) } : embeddable(z.toJSONSchema(schema)) } };
}

/** From the schema's output side, where a count is an integer with its bounds and not "a number or digits". */
function fieldsOf({ request, meanings }: Operation): [string, JsonSchema][] {
  return Object.entries(request?.shape ?? {}).map(([name, field]) => [
    name,
    { description: meanings?.[name], ...embeddable(z.toJSONSchema(field)) },
  ]);
}

function inputsOf(operation: Operation): Pick<DocumentedOperation, "parameters" | "requestBody"> {
  const { method, path, meanings, request, example } = operation;
  const inPath = (path.match(/(?<=\{)\w+/g) ?? []).map(
    (name): Parameter => ({
      name,
      in: "path",
      required: true,
      description: meanings?.[name] ?? IN_PATH[name],
      schema: { type: "string" },
    }),
  );
  if (request && (method === "post" || method === "put")) {
    const { required } = z.toJSONSchema(request, { io: "input" });
    const schema: JsonSchema = { type: "object", properties: Object.fromEntries(fieldsOf(operation)), required };
    const content = { "application/json": { schema, example: example && JSON.parse(example) } };
    return { parameters: inPath, requestBody: { required: true, content } };
  }
  const examples = Object.fromEntries(new URLSearchParams(example));
  const query = fieldsOf(operation).map(
    ([name, { description, ...schema }]): Parameter => ({
      name,
      in: "query",
      required: false,
      description,
      schema,
      example: examples[name],
    }),
  );
  return { parameters: [...inPath, ...query] };
}

function responsesOf({ request, answer, creates, needsKey, refusals }: Operation): Record<string, Answer> {
  const causes = {
    ...(request && { 400: "`invalid_request`: a value is outside its limits, repeated or malformed." }),
    ...(needsKey && KEY_REFUSALS),
    ...refusals,
    default: "A method that the route does not take (405), or a fault in EID or its database (500, 503, 507).",
  };
  const wait = { "Retry-After": wholeNumber("Seconds until the count starts afresh.") };
  const errors = Object.entries(causes).map(([status, description]) => [
    status,
    { description, headers: status === "429" ? wait : undefined, content: json(errorBody) },
  ]);
  return {
    [creates ? 201 : 200]: answer ? { description: "The answer.", content: json(answer) } : EXPORTED_FILE,
    ...Object.fromEntries(errors),
  };
}

export function openApiDocument(): OpenApiDocument {
  const { schemas } = z.toJSONSchema(NAMED_SCHEMAS, { uri: referenceTo });
  const paths: OpenApiDocument["paths"] = {};
  for (const operation of OPERATIONS) {
    const { id, method, path, summary, description, needsKey } = operation;
    const documented: DocumentedOperation = {
      operationId: id,
      summary,
      description,
      security: needsKey && [{ apiKey: [] }],
      ...inputsOf(operation),
      responses: responsesOf(operation),
    };
    paths[path] = { ...paths[path], [method]: documented };
  }
  return {
    openapi: "3.1.0",
    info: {
      title: "EID API",
      version: "1",
      description:
        "A route needs no account unless it is marked as needing an API key. Any query parameter may be left out, an empty value counts as left out, and unknown parameters are ignored.",
    },
    servers: [{ url: "/api/v1" }],
    security: [],
    paths,
    components: {
      schemas: Object.fromEntries(Object.entries(schemas).map(([id, schema]) => [id, embeddable(schema)])),
      securitySchemes: { apiKey: { type: "http", scheme: "bearer" } },
    },
  };
}
