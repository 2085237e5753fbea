import { useRouter } from "next/navigation";
import { adminFetch } from "./admin-fetch";

/** `adminFetch` for a write, after which the server renders the page again. */
export function useChange(): typeof adminFetch {
  const router = useRouter();
  return async <Answer>(...request: Parameters<typeof adminFetch>): Promise<Answer> => {
    const answer = await adminFetch<Answer>(...request);
    router.refresh();
    return answer;
  };
}
