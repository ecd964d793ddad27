/**
 * The folders of each source tree, from the top layer down. A folder may import only from the layers below its own,
 * so folders that share a layer do not know each other. The files directly in a tree are above all of its folders.
 */
const LAYERS = {
  "apps/server/src": [
    [
      "matchmaking",
      "series",
      "chat",
      "players",
      "ratings",
      "gauntlets",
      "push",
      "tournaments",
      "broadcast",
      "decks",
      "migrations",
    ],
    ["matches"],
    ["match", "jobs", "rooms", "http", "bot-pool"],
    ["store", "cluster"],
    ["common"],
  ],
  "apps/web/src": [
    ["pages"],
    ["broadcast"],
    ["home", "live", "learn", "puzzles", "workshop"],
    ["gauntlets", "tournaments"],
    ["replay", "profile"],
    ["account"],
    ["table"],
    ["reference", "print"],
    ["rolls"],
    ["cards", "session", "solver"],
    ["ui"],
    ["art", "device", "styles"],
  ],
  "apps/web/src/table": [
    ["setup", "result", "confrontation"],
    ["gauntlet", "team", "series"],
    ["waiting"],
    ["parts"],
    ["help"],
    ["state"],
  ],
};

const anyOf = (folders) => `(${folders.join("|")})/`;

function layerRules(tree, layers) {
  const downwards = layers.flatMap((layer, depth) =>
    layer.map((folder) => ({
      name: `${tree}/${folder}-imports-only-lower-layers`,
      from: { path: `^${tree}/${folder}/` },
      to: { path: `^${tree}/`, pathNot: `^${tree}/${anyOf([folder, ...layers.slice(depth + 1).flat()])}` },
    })),
  );
  const listed = {
    name: `every-folder-of-${tree}-has-a-layer`,
    from: {},
    to: { path: `^${tree}/[^/]+/`, pathNot: `^${tree}/${anyOf(layers.flat())}` },
  };
  return [...downwards, listed];
}

const inTrees = `^(${Object.keys(LAYERS).join("|")})/`;

export default {
  forbidden: [
    { name: "no-cycles", from: { path: inTrees }, to: { circular: true } },
    { name: "no-missing-files", from: {}, to: { path: "^\\.", couldNotResolve: true } },
    ...Object.entries(LAYERS).flatMap(([tree, layers]) => layerRules(tree, layers)),
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: "^(node_modules|packages)/" },
    exclude: { path: "\\.test\\.ts$" },
  },
};
