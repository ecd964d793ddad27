import { actorOf, callsign, currentChallenge, isMedic, needsText, type Position, type Side } from "@hvt/rules";
import { HEALTH_NAMES, targetName } from "@hvt/text";
import { plural, stageText } from "../ui/wording.ts";
import { pendingText } from "./parts/prompt.ts";

/** The whole table in a few sentences, for a screen reader. */
export function describeTable(position: Position, names: Readonly<Record<Side, string>>): string {
  const { team, target, hp, variable } = position;
  const challenge = currentChallenge(position);
  const card = challenge && position.deck.challenges.get(challenge);
  const actor = actorOf(position);
  const sentences = [
    stageText(position),
    card &&
      `${card.name}${card.initiative ? ", with Pressure" : ""}${variable ? `, printed ${needsText(card.variables[variable].threshold)}` : ""}`,
    ...team.map(
      ({ id, health, heals }) =>
        `${callsign(position.deck, id)} is ${HEALTH_NAMES[health]}${isMedic(position.deck, id) && health !== "kia" ? `, with ${plural(heals, "heal")} left` : ""}`,
    ),
    target && `${targetName(position)} has ${hp} HP`,
    actor && actor !== "chance" && `${names[actor]}: ${pendingText(position)}`,
  ];
  return `${sentences.filter(Boolean).join(". ")}.`;
}
