import type { ReactNode } from "react";
import { ApiReference } from "@/components/api-reference/api-reference";
import { openApiDocument } from "@/lib/http/openapi/document";

export default function Page(): ReactNode {
  return <ApiReference document={openApiDocument()} />;
}
