/** The shape of the space that the tiles share, and of one tile, as width over height. */
const SPACE = 2;
const TILE = 2;
/** So that a final is not blown up out of all proportion. */
const FEWEST_ROWS = 1.4;

/** The grid in which this many tiles are largest. `scale` is a tile's height as a share of the space's. */
export function gridFor(tables: number): { columns: number; rows: number; scale: number } {
  const grids = Array.from({ length: Math.max(1, tables) }, (_, index) => {
    const [columns, rows] = [index + 1, Math.max(1, Math.ceil(tables / (index + 1)))];
    return { columns, rows, scale: Math.min(1 / Math.max(rows, FEWEST_ROWS), SPACE / TILE / columns) };
  });
  return grids.reduce((best, grid) => (grid.scale > best.scale ? grid : best));
}
