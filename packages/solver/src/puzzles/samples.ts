import type { PuzzleKind } from "./kinds.ts";

/** For tests: the code of one puzzle of each kind, as it was handed out. */
export const PUZZLES: Record<PuzzleKind, string> = {
  "deny-heal": "11210208af6il46kch48d3fci2hdf83c000113423V7",
  "deploy-early": "11210227h193b6ce2ae00000000i3hg00051005931537h",
  "gamble-on-six": "112120085f08fmb27oo0000000091a000121213iR",
  "hold-heal": "1120558dargknmr00000000bfi000143a1242TY",
  "leave-specialist": "1120e8hepgshj1h69b48ceg649b80214142123051050032243a3",
  "spare-attacker": "112120085f08fmb27oo0000000091ab00253111212op",
  "spare-medic": "1100b23bt0000000039f701241151235xs",
  "wound-attacker": "112101083a2b8s7m1i8hi63cb5ai5h632220044033141052051023XM",
};
