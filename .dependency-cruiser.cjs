// Which folder of lib/ may import which, types included. What counts only at run time is in the .runtime file.

const ENGINE = ["text", "lexicon", "similarity", "corpus", "catalog", "matching", "attributes", "geography"];

/** Each folder may import those that it names, and all that they may. */
const BUILDS_ON = {
  text: [],
  lexicon: ["text"],
  similarity: ["lexicon"],
  corpus: ["similarity"],
  catalog: ["similarity"],
  matching: ["corpus", "catalog"],
  attributes: ["matching", "geography"],
  geography: ["text"],
  engine: ENGINE,
  db: [],
  jobs: ["db", ...ENGINE],
  files: ["db"],
  reference: ["files", ...ENGINE],
  auth: ["db", ...ENGINE],
  directory: ["jobs", "reference", "auth"],
  backup: ["db"],
  samples: ["directory"],
  search: ["directory"],
  ingest: ["directory"],
  associations: ["search", "ingest"],
  navigator: ["associations"],
  "related-words": ["search"],
  service: ["navigator", "related-words", "samples", "backup"],
  http: ["service"],
  server: ["service", "http"],
  cli: ["server"],
};

function reachOf(folder) {
  return [...new Set([folder, ...BUILDS_ON[folder].flatMap(reachOf)])];
}

function inFolders(folders) {
  return `^lib/(${folders.join("|")})/`;
}

/** A test may set its scene with any folder. */
const TESTS = "\\.test\\.ts$";

const rules = [
  ...Object.keys(BUILDS_ON).map((folder) => ({
    name: `${folder}-imports-downward`,
    from: { path: inFolders([folder]), pathNot: TESTS },
    to: { path: "^lib/[^/]+/", pathNot: inFolders(reachOf(folder)) },
  })),
  {
    name: "new-folder-needs-a-place-in-BUILDS_ON",
    from: { path: "^lib/[^/]+/", pathNot: inFolders(Object.keys(BUILDS_ON)) },
    to: {},
  },
  { name: "top-files-import-no-folder", from: { path: "^lib/[^/]+$", pathNot: TESTS }, to: { path: "^lib/[^/]+/" } },
  {
    name: "lib-imports-no-caller",
    from: { path: "^lib/", pathNot: TESTS },
    to: { path: "^(app|bin|components|e2e|scripts|test)/" },
  },
  {
    name: "engine-is-pure",
    from: { path: inFolders([...ENGINE, "engine"]) },
    to: { path: "node_modules/(@types/)?(next|react|react-dom|@tanstack|prisma|@prisma|pg|@electric-sql)/" },
  },
  // An import that does not resolve would slip past every rule above.
  { name: "imports-resolve", from: {}, to: { couldNotResolve: true } },
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    // TypeScript 7 has no JavaScript API for dependency-cruiser to parse with.
    parser: "swc",
    tsConfig: { fileName: require.resolve("./tsconfig.json") },
    doNotFollow: { path: "node_modules|^(app|components|e2e|scripts|test|lib/db/generated)/" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
