/** The art's square, in SVG units. */
const SIZE = 200;
const CENTRE = SIZE / 2;

export const PATTERNS = [
  "rays",
  "rings",
  "grid",
  "blinds",
  "slashes",
  "circuit",
  "contours",
  "crosses",
  "halftone",
  "chevrons",
] as const;
export type Pattern = (typeof PATTERNS)[number];

export const TERRAINS = ["city", "industry", "peaks", "dunes"] as const;
export type Terrain = (typeof TERRAINS)[number];

export type Noise = () => number;

/** Numbers from 0 to 1 that follow from a name, so that a card always looks the same. */
export function noiseFrom(name: string): Noise {
  let state = 2166136261;
  for (const character of name) state = Math.imul(state ^ character.charCodeAt(0), 16777619);
  return () => {
    state = (Math.imul(state ^ (state >>> 15), 2246822507) + 0x6d2b79f5) | 0;
    return (state >>> 0) / 2 ** 32;
  };
}

export const repeat = (count: number, piece: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => piece(index)).join("");
export const point = (x: number, y: number) => `${x.toFixed(1)} ${y.toFixed(1)} `;
export const circle = (x: number, y: number, radius: number) =>
  `M${point(x - radius, y)}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

export function contours(x: number, y: number, count: number, gap: number, noise: Noise): string {
  const [a, b, c] = [noise() * 6, noise() * 6, noise() * 6];
  const ring = (level: number) =>
    repeat(72, (index) => {
      const angle = (index / 36) * Math.PI;
      const wobble =
        0.16 * Math.sin(2 * angle + a + level * 0.09) +
        0.09 * Math.sin(3 * angle + b - level * 0.12) +
        0.045 * Math.sin(7 * angle + c + level * 0.2);
      const radius = (level + 1) * gap * (1 + wobble);
      return point(x + radius * 1.4 * Math.cos(angle), y + radius * Math.sin(angle));
    });
  return repeat(count, (level) => `M${ring(level)}Z`);
}

/** The dashes of a ring, in a rhythm that follows from a name and meets itself at the seam. */
export function corona(name: string): { pathLength: number; "stroke-dasharray": string } {
  const noise = noiseFrom(name);
  const [long, short, gap] = [1 + noise() ** 2 * 9, noise() * 2, 1 + noise()];
  const beat = long + short + 2 * gap;
  return { pathLength: beat * Math.round(120 / beat), "stroke-dasharray": `${long} ${gap} ${short} ${gap}` };
}

function ray(index: number): string {
  const tip = (angle: number) => point(CENTRE + SIZE * Math.cos(angle), CENTRE + SIZE * Math.sin(angle));
  return `M${point(CENTRE, CENTRE)}L${tip((index * Math.PI) / 9)}${tip(((index + 0.5) * Math.PI) / 9)}Z`;
}

function trace(index: number, noise: Noise): string {
  const [x, bend, turn] = [index * 15, noise() * 90, noise() > 0.5 ? 12 : -12];
  const end = bend + 22 + noise() * 34;
  return `M${x} 0V${bend.toFixed(1)}l${turn} 12V${end.toFixed(1)}${circle(x + turn, end + 3, 3)}`;
}

/** Rows of marks, every other row shifted by half a step. */
function staggered(step: number, rise: number, mark: (x: number, y: number) => string): string {
  const across = Math.ceil(SIZE / step) + 1;
  return repeat(Math.ceil(SIZE / rise), (row) =>
    repeat(across, (column) => mark((column + (row % 2) / 2) * step, row * rise)),
  );
}

/** A pattern as one path: stroked at this width, or filled if it is 0. */
export function patternPath(pattern: Pattern, noise: Noise): readonly [path: string, width: number] {
  switch (pattern) {
    case "rays":
      return [repeat(18, ray), 0];
    case "rings":
      return [repeat(12, (index) => circle(CENTRE, CENTRE, (index + 1) * 13)), 3.5];
    case "grid":
      return [repeat(13, (index) => `M${index * 16} 0V${SIZE}M0 ${index * 16}H${SIZE}`), 1.8];
    case "blinds":
      return [repeat(16, (index) => `M0 ${index * 12}H${SIZE}v${(8 - index * 0.45).toFixed(1)}H0Z`), 0];
    case "slashes":
      return [repeat(17, (index) => `M${index * 27} -10l-220 220`), 9];
    case "circuit":
      return [repeat(14, (index) => trace(index, noise)), 2.2];
    case "contours":
      return [contours(CENTRE, CENTRE, 12, 12, noise), 2.2];
    case "crosses":
      return [staggered(25, 20, (x, y) => `M${x - 5.5} ${y}h11m-5.5-5.5v11`), 4];
    case "halftone":
      return [staggered(14, 12, (x, y) => circle(x, y, Math.max(1, 4.5 - y / 36))), 0];
    case "chevrons":
      return [repeat(11, (index) => `M0 ${index * 25}l${CENTRE} -72l${CENTRE} 72`), 9];
  }
}

function ridge(terrain: Terrain, width: number, base: number, height: number, noise: Noise): string {
  if (terrain === "dunes") {
    const [phase, frequency] = [noise() * 6, 0.02 + noise() * 0.014];
    return repeat(
      width / 4 + 1,
      (index) => `L${point(index * 4, base - height * 0.32 * (1 + Math.sin(index * 4 * frequency + phase)))}`,
    );
  }
  let path = "";
  for (let x = 0, index = 0; x < width + 26; index++) {
    const step = 9 + noise() * 15;
    if (terrain === "peaks") {
      path += `L${point(x, base - height * (index % 2 ? 0.45 + noise() * 0.55 : noise() * 0.25))}`;
    } else {
      // Buildings rise towards the edges, which leaves the emblem clear.
      const rise = height * (0.35 + Math.abs(x / width - 0.5) * 1.5);
      const industry = terrain === "industry";
      path += `V${(base - rise * (0.2 + noise() * 0.8) * (industry ? 0.65 : 1)).toFixed(1)}`;
      if (noise() < (industry ? 0.42 : 0.22)) path += `h3v${-rise / 2}h${industry ? 3 : 1}v${rise / 2}`;
      path += `H${(x + step).toFixed(1)}`;
    }
    x += step;
  }
  return path;
}

export function skyline(terrain: Terrain, base: number, height: number, noise: Noise, width = SIZE): string {
  return `M0 ${SIZE}V${base}${ridge(terrain, width, base, height, noise)}V${SIZE}Z`;
}
