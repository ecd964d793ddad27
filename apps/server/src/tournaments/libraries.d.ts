declare module "edmonds-blossom-fixed" {
  /** For each vertex, the one that it is matched with, or -1. */
  export default function blossom(edges: (readonly [number, number, weight: number])[], mostPairs: boolean): number[];
}

declare module "roundrobin" {
  export default function roundRobin<Player>(count: number, players: readonly Player[]): [Player, Player][][];
}
