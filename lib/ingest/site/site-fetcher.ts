import { setTimeout } from "node:timers/promises";
import robotsParser from "robots-parser";
import { EidError } from "@/lib/errors";
import type { AddressRule } from "./address-rule";
import type { SiteLimits } from "./limits";
import { type Page, parsePage } from "./page";
import { type Answer, ROBOT, request } from "./request";

type Robots = ReturnType<typeof robotsParser>;

/** What RFC 9309 has a crawler read at least. */
const ROBOTS_BYTES = 500 * 1024;
const HTML = /^$|html/i;
const ANY_TYPE = /^/;

function failure(message: string): EidError {
  return new EidError("download_failed", message);
}

/** Fetches the pages of one site within one allowance of time, as each host's robots.txt permits. */
export class SiteFetcher {
  private readonly robots = new Map<string, Robots>();
  private readonly deadline: number;
  private lastPageAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly rule: AddressRule,
    private readonly limits: SiteLimits,
  ) {
    this.deadline = performance.now() + limits.siteMs;
  }

  async page(address: URL): Promise<Page> {
    const { url, status, contentType, body } = await this.follow(address, async (hop) => {
      await this.awaitLeave(hop);
      return this.get(hop, this.limits.pageBytes, HTML);
    });
    this.lastPageAt = performance.now();
    if (status >= 300) {
      const cure = [401, 403, 429].includes(status)
        ? "It may turn robots away"
        : "Check the address, or try again later";
      throw failure(`${url.host} answered with status ${status}. ${cure}.`);
    }
    if (!HTML.test(contentType)) throw failure("This is not a web page. Give the address of the site's home page.");
    return parsePage(url, body, contentType);
  }

  private get(url: URL, mostBytes: number, wantedType: RegExp): Promise<Answer> {
    const ms = Math.floor(Math.min(this.limits.requestMs, this.deadline - performance.now()));
    const signal = ms > 0 ? AbortSignal.timeout(ms) : AbortSignal.abort();
    return request(url, { rule: this.rule, signal, mostBytes, wantedType });
  }

  private async follow(start: URL, get: (url: URL) => Promise<Answer>): Promise<Answer & { url: URL }> {
    let url = start;
    for (let hop = 0; hop <= this.limits.redirects; hop++) {
      const answer = await get(url);
      if (!answer.location || !URL.canParse(answer.location, url)) return { ...answer, url };
      url = new URL(answer.location, url);
    }
    throw failure(
      `${start.host} redirects more than ${this.limits.redirects} times. Give the address that it ends at.`,
    );
  }

  /** RFC 9309, 2.3.1: no file allows everything, and a server that fails allows nothing. */
  private async robotsOf({ origin, host, href }: URL): Promise<Robots> {
    const known = this.robots.get(origin);
    if (known) return known;
    // An address that is not of the web has no path to resolve against, and `request` refuses it.
    const address = new URL(URL.canParse("/robots.txt", href) ? "/robots.txt" : href, href);
    const { status, body } = await this.follow(address, (url) => this.get(url, ROBOTS_BYTES, ANY_TYPE));
    if (status >= 500 || status === 429) {
      throw failure(`${host} could not give its robots.txt (status ${status}), so it was not read. Try again later.`);
    }
    const robots = robotsParser(address.href, body.toString());
    this.robots.set(origin, robots);
    return robots;
  }

  private async awaitLeave(url: URL): Promise<void> {
    const robots = await this.robotsOf(url);
    if (!robots.isAllowed(url.href, ROBOT)) {
      const message = `The robots.txt of ${url.host} does not allow this page to be read. Enter the company by hand.`;
      throw new EidError("address_refused", message);
    }
    const dueAt = this.lastPageAt + Math.max(this.limits.pauseMs, 1000 * (robots.getCrawlDelay(ROBOT) ?? 0));
    if (dueAt > this.deadline) throw failure("The time allowed for one site ran out.");
    if (dueAt > performance.now()) await setTimeout(dueAt - performance.now());
  }
}
