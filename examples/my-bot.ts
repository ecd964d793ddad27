// A bot of your own. Run it with: npx node examples/my-bot.ts INVITE_LINK
// Outside this checkout, import from "operator-tactics-hvt/client" and "operator-tactics-hvt/rules".
import { playInvite } from "@hvt/client";
import { chanceOf, choicesOf, rollFor, winnerOf, type Position, type Step } from "@hvt/rules";

/** How likely a move is to go well for the operators. A move with no roll is a coin toss. */
function prospect(position: Position, step: Step): number {
  const roll = "operator" in step ? rollFor(position, step) : null;
  return roll?.ok ? chanceOf(roll.value.faces, "clear", "crit", "heal", "hit") : 0.5;
}

await playInvite(process.argv[2] ?? "", {
  name: "Greedy",

  // `view.record` holds only what this seat may see, and `position` is where it has got to.
  choose(view, position) {
    const side = view.viewer === "hvt" ? "hvt" : "operators";
    const sign = side === "operators" ? 1 : -1;
    return choicesOf(position, side).reduce((best, step) =>
      sign * prospect(position, step) > sign * prospect(position, best) ? step : best,
    );
  },

  onResult(view, position) {
    console.log(winnerOf(position) === view.viewer ? "Greedy won." : "Greedy lost.");
    return false; // Return true to stay for a rematch.
  },
});
