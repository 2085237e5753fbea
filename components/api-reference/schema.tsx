import { Fragment, type ReactNode } from "react";
import { formatCount } from "@/components/ui/numbers";
import type { JsonSchema } from "@/lib/http/openapi/document";
import { Prose } from "./prose";

type Member = JsonSchema["items"];

function schemaOf(member: Member): JsonSchema {
  return typeof member === "object" && !Array.isArray(member) ? member : {};
}

export function TypeName({ schema }: { schema: JsonSchema }): ReactNode {
  const name = schema.$ref?.split("/").at(-1);
  if (name) {
    return (
      <a href={`#type-${name}`} className="link">
        {name}
      </a>
    );
  }
  if (schema.anyOf) {
    return schema.anyOf.map((choice, position) => (
      <Fragment key={choice.$ref ?? `${choice.type}`}>
        {position > 0 && " or "}
        <TypeName schema={choice} />
      </Fragment>
    ));
  }
  if (schema.type === "array") {
    return (
      <>
        list of <TypeName schema={schemaOf(schema.items)} />
      </>
    );
  }
  return schema.enum?.filter(Boolean).join(" | ") ?? schema.const ?? [schema.type].flat().join(" or ");
}

function limitsOf({ minimum, maximum, maxLength, default: fallback }: JsonSchema): string {
  const isBounded = minimum !== undefined && maximum !== undefined && maximum < Number.MAX_SAFE_INTEGER;
  const limits = [
    isBounded && `${formatCount(minimum)} to ${formatCount(maximum)}`,
    maxLength && `at most ${formatCount(maxLength)} characters`,
    fallback !== undefined && fallback !== "" && `${fallback} by default`,
  ];
  return limits.flatMap((limit) => (limit ? ` · ${limit}` : [])).join("");
}

/** An object's fields, with those of any unnamed object inside it. */
export function Fields({ schema }: { schema: JsonSchema }): ReactNode {
  const { properties } = schemaOf(schema.items ?? schema.anyOf?.[0] ?? schema);
  if (!properties) return null;
  return (
    <dl className="divide-y divide-line text-sm [dd_&]:mt-2 [dd_&]:border-l-2 [dd_&]:border-line [dd_&]:pl-3">
      {Object.entries(properties).map(([name, member]) => {
        const field = schemaOf(member);
        return (
          <div key={name} className="grid grid-cols-1 gap-x-4 py-2 sm:grid-cols-[9.5rem_minmax(0,1fr)]">
            <dt className="font-semibold">{name}</dt>
            <dd>
              <p className="text-muted">
                <TypeName schema={field} />
                {limitsOf(field)}
              </p>
              {field.description && (
                <p>
                  <Prose>{field.description}</Prose>
                </p>
              )}
              <Fields schema={field} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
