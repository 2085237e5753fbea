import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { PEERS, type Peer } from "./peers";

const TEXTS = ["Carbon paper", "Steel wire", "Pipes/tubes of steel", "Cans, métal", "Wheat", "Rice"];

describe.each(PEERS.map((open) => [open.name, open]))("%s", (_, open) => {
  let peer: Peer;
  beforeAll(async () => {
    peer = await open(TEXTS);
  });
  afterAll(() => peer.close());

  it("matches any word in any inflection, and ranks more matches higher", async () => {
    expect(await peer.search("steel pipe makers", 10)).toEqual([2, 1]);
    expect(await peer.search("steel pipe makers", 1)).toEqual([2]);
  });

  it("reads past accents and the punctuation of its own query language", async () => {
    expect(await peer.search("-\"metal' & (!", 10)).toEqual([3]);
  });

  it.each(["", "of the", "car"])("finds nothing for %j", async (query) => {
    expect(await peer.search(query, 10)).toEqual([]);
  });
});
