export function cookieResponse(cookies: string[]): Response {
  return new Response(null, { status: 204, headers: cookies.map((cookie) => ["Set-Cookie", cookie]) });
}
