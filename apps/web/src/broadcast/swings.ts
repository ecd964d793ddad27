/** The operators' chance after this many steps. */
export interface ChancePoint {
  readonly steps: number;
  readonly chance: number;
  readonly isEstimate: boolean;
}

export interface Swing extends ChancePoint {
  /** Its place among the points. */
  readonly index: number;
  /** Above 0 if it favoured the operators. */
  readonly change: number;
}

/** A smaller change is not worth an audience's attention. */
const LEAST_SWING = 0.05;

export function swingsIn(points: readonly ChancePoint[]): Swing[] {
  return points.flatMap((point, index) => {
    const change = point.chance - (points[index - 1] ?? point).chance;
    return Math.abs(change) >= LEAST_SWING ? { ...point, index, change } : [];
  });
}

/** The key of the chance that is nearest to even, if there are two or more to compare. */
export function closestOf<Key>(chances: readonly (readonly [Key, number])[]): Key | null {
  const [closest, other] = chances.toSorted(([, one], [, two]) => Math.abs(one - 0.5) - Math.abs(two - 0.5));
  return closest && other ? closest[0] : null;
}
