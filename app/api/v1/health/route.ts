import { endpoint } from "@/lib/http/endpoint";
import { runningService } from "@/lib/service/running";

export const { GET, POST, PUT, PATCH, DELETE, OPTIONS } = endpoint("GET", () => ({
  status: "ok",
  ...runningService().status(),
}));
