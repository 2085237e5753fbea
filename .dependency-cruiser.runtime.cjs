// Rules on run-time imports. dependency-cruiser's swc parser reads no JSX and cannot tell `import type` from `import`,
// so `npm run lint:runtime` has esbuild strip the types into build/runtime, and applies these rules there.
const { options } = require("./.dependency-cruiser.cjs");

/** All of lib/ that Next may bundle: the HTTP edge, the requests' schemas, and the way to the running service. */
const FOR_PAGES = [
  "^lib/http/",
  "^lib/service/lab/labels\\.js$",
  "^lib/service/[^/]+/requests\\.js$",
  "^lib/(errors|service/(running|requests|caps)|attributes/names|search/(query|constraints/type-labels)|matching/requests|(similarity|corpus)/measures|catalog/heading|text/parameters)\\.js$",
];

module.exports = {
  forbidden: [
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "pages-bundle-no-engine-or-database",
      severity: "error",
      from: { path: "^(app|components)/" },
      to: { path: ["^lib/", "node_modules/(@prisma|pg|@electric-sql)/"], pathNot: FOR_PAGES, reachable: true },
    },
    {
      name: "imports-resolve",
      severity: "error",
      from: {},
      to: { couldNotResolve: true, pathNot: "\\.css$" },
    },
  ],
  options: {
    tsConfig: options.tsConfig,
    enhancedResolveOptions: options.enhancedResolveOptions,
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.js$|^lib/db/generated/internal/" },
  },
};
