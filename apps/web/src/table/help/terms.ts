import { callsign, currentChallenge, needsText, RECOVER_NEEDS, type Position } from "@hvt/rules";

export interface Term {
  readonly name: string;
  readonly anchor: string;
  readonly text: string;
}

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
    pressure && {
      name: "Pressure",
      anchor: "[data-challenge]",

      text: "A card with the bolt strikes first, and takes 1 off the roll. The numbers shown already count it.",
    },
    quick && {
      name: "Init",
      anchor: place(quick.id),
      text: `${callsign(position.deck, quick.id)} has the Init star, and so ignores Pressure: the −1 on cards with a bolt.`,
    },
    wounded && {
      name: "Wounded",
      anchor: place(wounded.id),
      text: `${callsign(position.deck, wounded.id)} now needs higher rolls, and one more wound is fatal.${medic ? " A Medic can heal before a challenge." : ""}`,
    },
    wounded &&
      position.phase.kind === "attack" && {
        name: "Recover",
        anchor: place(wounded.id),
        text: `In place of an attack, a Wounded operator can roll ${needsText(RECOVER_NEEDS)} to become Active again.`,
      },
  ];
  return terms.filter((term) => !!term);
}
