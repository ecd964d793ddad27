import { actorOf, choicesOf, fold, memberOf } from "@hvt/rules";
import { ORDER } from "./script.ts";

/** The token of the seat that this page's browser holds. */
export function tokenIn(page, id) {
  return page.evaluate((key) => JSON.parse(localStorage[key]).seats[0].token, `hvt.match.${id}`);
}

function plainMove(position, opener) {
  const { phase, cleared } = position;
  if (phase.kind === "arrange") return { type: "arrange", cards: ORDER };
  if (phase.kind === "deploy" && cleared === 0) return { type: "deploy", operator: opener };
  const choices = choicesOf(position, actorOf(position)).filter(({ type }) => type !== "heal" && type !== "recover");
  return choices.find(({ operator }) => memberOf(position, operator)?.health === "active") ?? choices[0];
}

/** Plays a leg on two connections, to its end or until `stops` says so. `opener` faces the first challenge. */
export async function playLeg(seats, opener, stops = () => false) {
  for (;;) {
    const { position } = fold(seats.hvt.view.record);
    const mover = seats[actorOf(position)];
    if (!mover || stops(position)) return;
    const at = mover.view.record.steps.length;
    const answer = await mover.move(plainMove(position, opener));
    if (!answer.ok) throw new Error(answer.error);
    await Promise.all(Object.values(seats).map((seat) => seat.until(({ record }) => record.steps.length > at)));
  }
}
