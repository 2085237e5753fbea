import { once } from "node:events";
import { type IncomingMessage, type OutgoingHttpHeaders, request } from "node:http";
import { text } from "node:stream/consumers";

export interface Asking {
  /** Sent as JSON, by POST. */
  body?: unknown;
  headers?: OutgoingHttpHeaders;
}

/** Uses a new connection each time: on a kept-alive one, Meilisearch's answers can come a flat 40 ms late. */
export async function ask(url: string, { body, headers }: Asking = {}): Promise<[string, IncomingMessage]> {
  const method = body === undefined ? "GET" : "POST";
  const sent = request(url, { agent: false, method, headers: { "content-type": "application/json", ...headers } });
  const [response] = await once(sent.end(JSON.stringify(body)), "response");
  const answer = await text(response);
  if (response.statusCode >= 300) throw new Error(`${url} answered ${response.statusCode}: ${answer.slice(0, 500)}`);
  return [answer, response];
}

export async function getBody(url: string, asking?: Asking): Promise<string> {
  return (await ask(url, asking))[0];
}
