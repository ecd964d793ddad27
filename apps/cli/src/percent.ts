export function percent(chance: number): string {
  return `${(100 * chance).toFixed(1)}%`;
}

/** A difference between two chances, in percentage points. */
export function points(difference: number): string {
  return (100 * difference).toFixed(1);
}
