import { actorOf, currentChallenge, isMedic, needsText, type Position, type Side } from "@hvt/rules";
import { callsign, HEALTH_NAMES, namesText, sentencesText, targetName, withFullStop, worded } from "@hvt/text";
import { t } from "@hvt/text/words/table";
import { stageText } from "../ui/wording.ts";
import { pendingText } from "./parts/prompt.ts";

/** The whole table in a few sentences, for a screen reader. */
export function describeTable(position: Position, names: Readonly<Record<Side, string>>): string {
  const { deck, team, target, hp, variable, shortlist, spent } = position;
  const challenge = currentChallenge(position);
  const card = challenge && worded(deck).challenges.get(challenge);
  const actor = actorOf(position);
  const faced = card && { name: card.name, pressure: String(card.initiative) };
  const sentences = [
    stageText(position),
    faced &&
      (variable
        ? t("say.variable", { ...faced, needs: needsText(card.variables[variable].threshold) })
        : t("say.challenge", faced)),
    !target &&
      shortlist &&
      t("say.shortlist", { names: namesText(shortlist.map((id) => deck.targets.get(id).surname)) }),
    ...(card ? spent.map((die, index) => t("spentOn", { die, number: index + 1 })) : []),
    ...team.map(({ id, health, heals }) => {
      const values = { operator: callsign(deck, id), health: HEALTH_NAMES[health], heals };
      return isMedic(deck, id) && health !== "kia" ? t("say.medic", values) : t("say.operator", values);
    }),
    target && t("say.target", { target: targetName(position), hp }),
    actor && actor !== "chance" && `${names[actor]}: ${pendingText(position)}`,
  ];
  return sentencesText(sentences.map((sentence) => sentence && withFullStop(sentence)));
}
