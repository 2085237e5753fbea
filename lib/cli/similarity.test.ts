import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { packagePath } from "@/lib/paths";

function similarity(...words: string[]) {
  return spawnSync(process.execPath, [packagePath("build/eid.js"), "similarity", ...words], { encoding: "utf8" });
}

it("prints every measure and the common ancestor, or one measure's number alone", () => {
  expect(similarity("car", "bicycle").stdout).toMatch(/^default .*jaccard .*\n {2}wheeled vehicle/s);
  expect(similarity("cars", "automobile", "--measure", "dice").stdout).toBe("1.0000\n");
});

it("chooses senses", () => {
  const { nouns } = JSON.parse(similarity("--senses", "--json", "The", "crane", "lifted", "steel").stdout);
  expect(nouns[0].senses[0].gloss).toContain("lifts");
});

it.each([
  [["car", "qwzx"], 'WordNet does not have "qwzx"'],
  [["forklift", "lift", "truck"], "quote a compound"],
  [["car", "bus", "--corpus", "no-such-file.txt"], "Cannot read no-such-file.txt"],
])("fails on %j, and says why", (words, message) => {
  expect(similarity(...words)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
});
