import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { serialize } from "node:v8";
import { packagePath } from "@/lib/paths";
import { resolveDeclarations } from "./declarations";

export interface BuildStep {
  name: string;
  /** Files and folders whose contents decide whether the step must run again. */
  inputs: string[];
  output: string;
  run(): Promise<void> | void;
}

function runTool(script: string, args: string[], environment: Record<string, string>): void {
  const result = spawnSync(process.execPath, [packagePath(`node_modules/${script}`), ...args], {
    cwd: packagePath("."),
    env: { ...process.env, ...environment },
    encoding: "utf8",
  });
  if (result.status !== 0) throw new Error(`${script} failed:\n${result.stdout}${result.stderr}`);
}

const databaseClient: BuildStep = {
  name: "database client",
  inputs: ["prisma/schema"],
  output: "lib/db/generated/client.ts",
  // Prisma downloads its schema engine unless it is pointed at some executable; `generate` never runs it.
  run: (): void =>
    runTool("prisma/build/index.js", ["generate"], {
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
      CHECKPOINT_DISABLE: "1",
    }),
};

const lexicon: BuildStep = {
  name: "lexicon",
  inputs: [
    "scripts/build/wordnet.ts",
    "lib/lexicon/information-content.ts",
    "lib/lexicon/tables.ts",
    "lib/text/tokens.ts",
  ],
  output: "build/lexicon.bin",
  async run(): Promise<void> {
    const { compileWordNet } = await import("./wordnet");
    writeFileSync(packagePath(this.output), serialize(compileWordNet()));
  },
};

const places: BuildStep = {
  name: "places",
  inputs: [
    "data/place-groups.yaml",
    ...["places", "geonames", "place-groups"].map((name) => `scripts/build/${name}.ts`),
    ...["countries", "other-names", "place-key", "regions", "tables"].map((name) => `lib/geography/${name}.ts`),
    "lib/text/tokens.ts",
  ],
  output: "build/places.bin",
  async run(): Promise<void> {
    const { compilePlaces } = await import("./places");
    writeFileSync(packagePath(this.output), serialize(compilePlaces()));
  },
};

const catalogue: BuildStep = {
  name: "catalogue",
  inputs: ["data"],
  output: "build/data",
  // JSON loads ten times as fast. The failsafe schema keeps every scalar a string, so that codes keep their zeros.
  async run(): Promise<void> {
    const { FAILSAFE_SCHEMA, load } = await import("js-yaml");
    for (const name of readdirSync(packagePath("data"), { recursive: true, encoding: "utf8" })) {
      if (!name.endsWith(".yaml")) continue;
      const [filename, target] = [packagePath(`data/${name}`), packagePath(`${this.output}/${name}.json`)];
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(
        target,
        JSON.stringify(load(readFileSync(filename, "utf8"), { schema: FAILSAFE_SCHEMA, filename })),
      );
    }
  },
};

const dictionary: BuildStep = {
  name: "dictionary",
  inputs: [
    "data/sic",
    "data/context",
    ...["wordnet", "dictionary", "word-vectors"].map((name) => `scripts/build/${name}.ts`),
    ...["dictionary", "lemma-reader", "tables"].map((name) => `lib/lexicon/${name}.ts`),
    ...["tokens", "function-words"].map((name) => `lib/text/${name}.ts`),
    "lib/similarity/dense.ts",
  ],
  output: "build/dictionary.bin",
  async run(): Promise<void> {
    const { compileDictionary } = await import("./dictionary");
    writeFileSync(packagePath(this.output), serialize(compileDictionary()));
  },
};

const tradeWords: BuildStep = {
  name: "related words",
  inputs: ["data/sic", "lib/corpus", "lib/related-words/trade-model.ts", "lib/similarity/dense.ts"],
  output: "build/trade-words.bin",
  async run(): Promise<void> {
    const { NO_REFERENCE_DATA } = await import("@/lib/catalog/heading");
    const { saveModel } = await import("@/lib/corpus/model-file");
    const { catalogueTexts, learnTradeWords } = await import("@/lib/related-words/trade-model");
    writeFileSync(packagePath(this.output), saveModel(learnTradeWords(catalogueTexts(NO_REFERENCE_DATA))));
  },
};

const FOR_NODE = { bundle: true, packages: "external", platform: "node", format: "esm", target: "node26" } as const;

const commandLine: BuildStep = {
  name: "command line",
  inputs: ["bin", "lib"],
  output: "build/eid.js",
  async run(): Promise<void> {
    const { build } = await import("esbuild");
    await build({
      ...FOR_NODE,
      entryPoints: [packagePath("bin/*.ts")],
      outdir: packagePath("build"),
      splitting: true,
    });
  },
};

export const LIBRARY_STEP: BuildStep = {
  name: "library",
  inputs: ["lib", "tsconfig.engine.json", "scripts/build/declarations.ts"],
  output: "build/engine.js",
  async run(): Promise<void> {
    const { build } = await import("esbuild");
    await build({ ...FOR_NODE, entryPoints: [packagePath("lib/engine/index.ts")], outfile: packagePath(this.output) });
    rmSync(packagePath("build/types"), { recursive: true, force: true });
    runTool("typescript/bin/tsc", ["-p", "tsconfig.engine.json"], {});
    resolveDeclarations(packagePath("build/types"));
  },
};

const pages: BuildStep = {
  name: "pages",
  inputs: ["app", "components", "lib", "next.config.ts", "postcss.config.json"],
  output: ".next/BUILD_ID",
  run(): void {
    runTool("next/dist/bin/next", ["build"], { NEXT_TELEMETRY_DISABLED: "1" });
    // Next needs this file to serve, but not the builder's folder that it names, which a package should not carry.
    const manifest = packagePath(".next/required-server-files.json");
    writeFileSync(
      manifest,
      readFileSync(manifest, "utf8").replaceAll(JSON.stringify(resolve(packagePath("."))), '"."'),
    );
  },
};

export const CLI_STEPS: BuildStep[] = [databaseClient, lexicon, places, catalogue, dictionary, tradeWords, commandLine];
export const ALL_STEPS: BuildStep[] = [...CLI_STEPS, LIBRARY_STEP, pages];
