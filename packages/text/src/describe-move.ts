import { currentChallenge, needsText, type Position, type Step } from "@hvt/rules";
import { callsign } from "./cards/worded-faces.ts";
import { worded } from "./cards/worded.ts";
import { namesText } from "./translation/formats.ts";
import { t } from "./words/moves.ts";

/** A step in a few plain words. `position` is the one that it is made in. */
export function describeMove(position: Position, step: Step): string {
  const deck = worded(position.deck);
  switch (step.type) {
    case "scenario":
      return t("move.draw", { names: deck.scenarios.get(step.card).name });
    case "team":
      return t("move.deal", { names: namesText(step.cards.map((id) => callsign(deck, id))) });
    case "shortlist":
      return t("move.deal", { names: namesText(step.cards.map((id) => deck.targets.get(id).surname)) });
    case "target":
      return t("move.target", { name: deck.targets.get(step.card).surname });
    case "draw":
    case "arrange": {
      if (step.cards.includes(null)) return t(`move.${step.type}Hidden`);
      const names = step.cards.flatMap((card) => (card ? deck.challenges.get(card).name : []));
      return t(`move.${step.type}`, { names: namesText(names) });
    }
    case "variable": {
      const { number } = step;
      const challenge = currentChallenge(position);
      if (!challenge) return t("move.variable", { number });
      const { name, threshold } = deck.challenges.get(challenge).variables[number];
      return t(`move.variable.${position.options.variables}`, { name, needs: needsText(threshold), number });
    }
    case "heal": {
      const [medic, operator] = [callsign(deck, step.medic), callsign(deck, step.operator)];
      return step.medic === step.operator ? t("move.selfHeal", { medic }) : t("move.heal", { medic, operator });
    }
    case "deploy":
    case "attack":
    case "recover":
    case "aim":
      return t(`move.${step.type}`, { operator: callsign(deck, step.operator) });
    case "roll":
      return t("move.roll", { die: step.die });
    case "forfeit":
      return t(step.reason === "resign" ? "move.resign" : "move.timeout");
  }
}
