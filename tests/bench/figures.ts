export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const points = (value) => (100 * value).toFixed(2);

export function standardError(values) {
  const average = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - average) ** 2)) / (values.length - 1));
}

export function withError(values, digits) {
  return `${(100 * mean(values)).toFixed(digits)} ± ${(100 * standardError(values)).toFixed(digits)}`;
}
