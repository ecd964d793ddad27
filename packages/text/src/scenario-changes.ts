import { changesTo, type ChallengeChange, type ChallengeId, type Deck, type Scenario } from "@hvt/rules";
import { wordedFaces } from "./cards/worded-faces.ts";
import { ARCHETYPE_NAMES } from "./names.ts";
import { namesText, sentencesText } from "./translation/formats.ts";
import { plainText, type Part } from "./translation/section.ts";
import { t } from "./words/cards.ts";

/** What a scenario's change does to its challenge, such as "thresholds +1, Sniper is Good". */
export function changeEffectText({ thresholds, initiative, good }: ChallengeChange): string {
  const effects = [
    thresholds && t("change.thresholds", { by: thresholds > 0 ? "+1" : "−1" }),
    initiative !== undefined && t(initiative ? "change.pressure" : "change.calm"),
    good && t("change.good", { archetype: ARCHETYPE_NAMES[good].short }),
  ];
  return namesText(effects.flatMap((effect) => effect || [])) || t("change.none");
}

/** The challenge's name in bold, and what the change does to it. */
export function changeParts(deck: Deck, change: ChallengeChange): Part[] {
  const { challenges } = wordedFaces(deck);
  const card = challenges.has(change.challenge) ? challenges.get(change.challenge).name : change.challenge;
  return t.rich("change.to", { card, effects: changeEffectText(change) });
}

export function changeText(deck: Deck, change: ChallengeChange): string {
  return plainText(changeParts(deck, change));
}

/** What the scenario in play does to this challenge, or `null` if it leaves it alone. */
export function conditionsText(deck: Deck, id: ChallengeId): string | null {
  const changes = changesTo(deck, id);
  if (!deck.conditions || changes.length === 0) return null;
  const scenario = wordedFaces(deck).scenarios.get(deck.conditions.scenario).name;
  return t("change.by", { scenario, effects: namesText(changes.map(changeEffectText)) });
}

const ENDS_IN_JAPANESE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]$/u;

/** A scenario's goal and twist, of which a deck may leave out either. Each is closed in its own script, whoever reads it. */
export function ordersText({ goal, twist }: Scenario): string {
  return sentencesText(
    [goal, twist].map((line) => line && line.replace(/(?<![.!?。！？])$/, ENDS_IN_JAPANESE.test(line) ? "。" : ".")),
  );
}
