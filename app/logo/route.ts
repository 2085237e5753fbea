import { endpoint } from "@/lib/http/endpoint";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("GET", async () => {
  const { bytes, type } = await runningService().dashboard.logo();
  // Pages ask for it with a query string that changes with the picture.
  return new Response(bytes, { headers: { "Content-Type": type, "Cache-Control": "public, max-age=604800" } });
});
