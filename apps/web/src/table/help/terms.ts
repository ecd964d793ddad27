import { currentChallenge, needsText, RECOVER_NEEDS, type Position } from "@hvt/rules";
import { callsign, HEALTH_NAMES, sentencesText } from "@hvt/text";
import { t } from "@hvt/text/words/table";

export interface Term {
  /** What `knownTerms` has stored for it, in every language. */
  readonly id: string;
  readonly name: string;
  readonly anchor: string;
  readonly text: string;
}

export const SPENT_NUMBERS_ID = "Spent numbers";

/** The terms that this position shows, in the order in which they are best explained. */
export function termsAt(position: Position): Term[] {
  const challenge = currentChallenge(position);
  const pressure = challenge !== null && position.deck.challenges.get(challenge).initiative;
  const quick =
    challenge !== null &&
    position.team.find(({ id, health }) => position.deck.operators.get(id).init && health !== "kia");
  const wounded = position.team.find(({ health }) => health === "wounded");
  const medic = challenge !== null && position.team.some(({ heals, health }) => heals > 0 && health !== "kia");
  const place = (id: string) => `[data-operator="${id}"]`;
  const terms: (Term | false | null | undefined)[] = [
    challenge !== null &&
      position.spent.length > 0 && {
        id: SPENT_NUMBERS_ID,
        name: t("term.spent"),
        anchor: "[data-challenge]",
        text: t("term.spent.text"),
      },
    pressure && {
      id: "Pressure",
      name: t("term.pressure"),
      anchor: "[data-challenge]",
      text: t("term.pressure.text"),
    },
    quick && {
      id: "Init",
      name: t("term.init"),
      anchor: place(quick.id),
      text: t("term.init.text", { operator: callsign(position.deck, quick.id) }),
    },
    wounded && {
      id: "Wounded",
      name: HEALTH_NAMES.wounded,
      anchor: place(wounded.id),
      text: sentencesText([
        t("term.wounded.text", { operator: callsign(position.deck, wounded.id) }),
        medic && t("term.wounded.medic"),
      ]),
    },
    wounded &&
      position.phase.kind === "attack" && {
        id: "Recover",
        name: t("roll.recover"),
        anchor: place(wounded.id),
        text: t("term.recover.text", { needs: needsText(RECOVER_NEEDS) }),
      },
  ];
  return terms.filter((term) => !!term);
}
