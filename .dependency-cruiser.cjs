/** The folders of lib/, lowest first. Each may import only those that it lists. docs/design.md says why. */
const LAYERS = {
  core: [],
  odp: ["core"],
  build: ["core", "odp"],
  catalogue: ["core", "odp", "build"],
  browser: ["core", "odp", "build", "catalogue"],
  node: ["core", "odp", "build", "catalogue"],
};
const RUN_ANYWHERE = "^lib/(core|odp|build|catalogue)/";
const BROWSER_PACKAGES = "^node_modules/(dexie|preact|wxt|webextension-polyfill|@webext-core)/";

const RULES = [
  ...Object.entries(LAYERS).map(([layer, below]) => ({
    name: `${layer}-imports-only-${below.join("-") || "itself"}`,
    from: { path: `^lib/${layer}/` },
    to: {
      path: "^(lib|cli|entrypoints|scripts|bench|training|test)/",
      pathNot: `^lib/(${[layer, ...below].join("|")})/`,
    },
  })),
  {
    name: "no-node-where-a-browser-runs",
    from: { path: [RUN_ANYWHERE, "^lib/browser/", "^entrypoints/"] },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "no-node-folder-in-entrypoints",
    from: { path: "^entrypoints/" },
    to: { path: "^(lib/node|cli)/" },
  },
  {
    name: "no-browser-where-node-runs",
    from: { path: [RUN_ANYWHERE, "^lib/node/", "^lib/api.ts", "^cli/"] },
    to: { path: [BROWSER_PACKAGES, "^lib/browser/"] },
  },
  { name: "no-cycle-between-folders", scope: "folder", from: { path: "^lib/" }, to: { circular: true } },
];

module.exports = {
  forbidden: RULES.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    doNotFollow: { path: "node_modules" },
    // An import of types alone ties two folders together just as much.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
