import type { ReactNode } from "react";
import { PageTitle } from "@/components/ui/page-title";
import type { OpenApiDocument } from "@/lib/http/openapi/document";
import { type Route, RouteSection } from "./route-section";
import { Fields } from "./schema";

export function ApiReference({ document }: { document: OpenApiDocument }): ReactNode {
  const base = document.servers[0]?.url;
  const routes = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]): Route => ({ ...operation, method, path: `${base}${path}` })),
  );
  const types = Object.entries(document.components.schemas).sort(([a], [b]) => a.localeCompare(b, "en"));
  const contents = [...routes.map(({ operationId, summary }) => [operationId, summary]), ["types", "Types"]];
  return (
    <div className="column pt-8 sm:pt-12">
      <PageTitle>API reference</PageTitle>
      <h1 className="text-2xl font-semibold tracking-tight sm:text-3xl">API reference</h1>
      <p className="mt-2 max-w-3xl text-muted">
        {document.info.description} This page is made from the{" "}
        <a href={`${base}/openapi.json`} className="link">
          OpenAPI document
        </a>
        .
      </p>
      <div className="mt-6 grid grid-cols-1 items-start gap-6 lg:grid-cols-[14rem_minmax(0,1fr)]">
        <nav aria-label="Contents" className="text-sm lg:sticky lg:top-4">
          {contents.map(([id, title]) => (
            <a key={id} href={`#${id}`} className="block py-1.5 text-accent hover:underline">
              {title}
            </a>
          ))}
        </nav>
        <div className="space-y-4">
          <h2 className="sr-only">Routes</h2>
          {routes.map((route) => (
            <RouteSection key={route.operationId} route={route} />
          ))}
          <h2 id="types" className="pt-6 text-xl font-semibold tracking-tight">
            Types
          </h2>
          {types.map(([name, schema]) => (
            <section key={name} id={`type-${name}`} className="card scroll-mt-4 space-y-2 p-5">
              <h3 className="text-lg font-semibold">{name}</h3>
              <Fields schema={schema} />
            </section>
          ))}
        </div>
      </div>
    </div>
  );
}
