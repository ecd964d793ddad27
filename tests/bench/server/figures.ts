export function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
}

export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

export const ms = (value) => `${value.toFixed(value < 10 ? 2 : 1)} ms`;
export const seconds = (value) => `${(value / 1000).toFixed(2)} s`;
export const kb = (bytes) => `${(bytes / 1e3).toFixed(1)} KB`;
export const mb = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const percent = (share) => `${(100 * share).toFixed(1)} %`;

/** Prints objects with the same keys as a Markdown table. */
export function printTable(title, rows) {
  const heads = Object.keys(rows[0]);
  const widths = heads.map((head) => Math.max(head.length, ...rows.map((row) => String(row[head]).length)));
  const line = (cells) => `| ${cells.map((cell, index) => String(cell).padEnd(widths[index])).join(" | ")} |`;
  const lines = [heads, widths.map((width) => "-".repeat(width)), ...rows.map(Object.values)].map(line);
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}

/** Prints figures beside the most that each should be. */
export function printAims(title, aims) {
  printTable(
    title,
    aims.map(({ name, value, most, format }) => ({
      Figure: name,
      Measured: format(value),
      Aim: `${format(most)} or less`,
      Result: value <= most ? "met" : "missed",
    })),
  );
}
