import { Fragment, type ReactNode } from "react";
import type { DocumentedOperation } from "@/lib/http/openapi/document";
import { Prose } from "./prose";
import { Fields, TypeName } from "./schema";

export interface Route extends DocumentedOperation {
  method: string;
  /** From the site's root. */
  path: string;
}

function Example({ path, parameters, requestBody }: Route): ReactNode {
  const body = requestBody?.content["application/json"]?.example;
  if (body)
    return (
      <p className="text-sm text-muted">
        Example: <code className="font-sans font-medium text-ink">{JSON.stringify(body)}</code>
      </p>
    );
  const query = new URLSearchParams(parameters.flatMap(({ name, example }) => (example ? [[name, example]] : [])));
  if (query.size === 0) return null;
  return (
    <p className="text-sm text-muted">
      Example: <a href={`${path}?${query}`} rel="nofollow" className="link">{`${path}?${query}`}</a>
    </p>
  );
}

function Answers({ responses }: Pick<Route, "responses">): ReactNode {
  return (
    <dl className="divide-y divide-line text-sm">
      {Object.entries(responses).map(([status, { description, content, headers = {} }]) => {
        const schema = content["application/json"]?.schema;
        return (
          <div key={status} className="grid grid-cols-1 gap-x-4 py-2 sm:grid-cols-[9.5rem_minmax(0,1fr)]">
            <dt className="font-semibold">{status === "default" ? "Other" : status}</dt>
            <dd>
              <p className="text-muted">{schema ? <TypeName schema={schema} /> : Object.keys(content).join(" or ")}</p>
              <p>
                <Prose>{description}</Prose>
              </p>
              {Object.entries(headers).map(([name, header]) => (
                <p key={name} className="text-muted">
                  <Prose>{`Header \`${name}\`: ${header.description}`}</Prose>
                </p>
              ))}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export function RouteSection({ route }: { route: Route }): ReactNode {
  const { operationId, method, path, summary, description, security, parameters, requestBody } = route;
  const properties = Object.fromEntries(
    parameters.map(({ name, description, schema }) => [name, { ...schema, description }]),
  );
  const inputs = {
    Parameters: parameters.length > 0 && { properties },
    "JSON body": requestBody?.content["application/json"]?.schema,
  };
  return (
    <section id={operationId} aria-label={summary} className="card scroll-mt-4 space-y-2 p-5">
      <h3 className="text-lg font-semibold">
        <span className="text-accent">{method.toUpperCase()}</span> {path}
      </h3>
      <p>
        <Prose>{description}</Prose>
      </p>
      {security && (
        <p className="text-sm text-muted">
          <Prose>Needs an API key, sent as `Authorization: Bearer KEY`.</Prose>
        </p>
      )}
      <Example {...route} />
      {Object.entries(inputs).map(
        ([title, schema]) =>
          schema && (
            <Fragment key={title}>
              <h4 className="eyebrow pt-3">{title}</h4>
              <Fields schema={schema} />
            </Fragment>
          ),
      )}
      <h4 className="eyebrow pt-3">Answers</h4>
      <Answers responses={route.responses} />
    </section>
  );
}
