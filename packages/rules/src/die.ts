export const FACES = [1, 2, 3, 4, 5, 6] as const;
export type Die = (typeof FACES)[number];

/** What each face of the die would do. */
export type Faces<Outcome> = Readonly<Record<Die, Outcome>>;

export function byFace<Outcome>(outcome: (die: Die) => Outcome): Faces<Outcome> {
  return { 1: outcome(1), 2: outcome(2), 3: outcome(3), 4: outcome(4), 5: outcome(5), 6: outcome(6) };
}

/** The chance, from 0 to 1, that a roll ends in one of these outcomes. */
export function chanceOf<Outcome>(faces: Faces<Outcome>, ...outcomes: readonly Outcome[]): number {
  return FACES.filter((die) => outcomes.includes(faces[die])).length / FACES.length;
}

/** "4+", or a bare "6" when no other face will do. */
export function needsText(needs: number): string {
  return needs >= 6 ? "6" : `${needs}+`;
}
