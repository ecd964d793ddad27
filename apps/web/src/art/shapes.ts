import { circle, point, repeat, type Noise } from "./geometry.ts";

/** A landscape's height, in SVG units. Every shape here runs clockwise, so that two that overlap do not cancel. */
export const HEIGHT = 900;

export const between = (low: number, high: number, noise: Noise) => low + noise() * (high - low);

export const polygon = (...corners: (readonly [x: number, y: number])[]) =>
  `M${corners.map(([x, y]) => point(x, y)).join("")}Z`;

export const box = (x: number, y: number, width: number, height = HEIGHT - y) =>
  polygon([x, y], [x + width, y], [x + width, y + height], [x, y + height]);

export const disc = (x: number, y: number, radius: number) =>
  circle(x, y, Math.round(radius)).replaceAll(" 0 1 0 ", " 0 1 1 ");

/** Things set along the width, about a gap apart, from just beyond one edge to just beyond the other. */
export function along(width: number, gap: number, noise: Noise, thing: (x: number, index: number) => string): string {
  return repeat(Math.ceil(width / gap) + 2, (index) => thing((index - 1 + noise() * 0.5) * gap, index));
}

/** Ground that rolls about a level. */
export function hills(width: number, level: number, rise: number, length: number, noise: Noise): string {
  const [phase, ripple] = [noise() * 6, noise() * 6];
  const top = repeat(Math.ceil(width / 20) + 1, (index) => {
    const angle = (index * 20 * 2 * Math.PI) / length;
    return point(index * 20, level + rise * (Math.sin(angle + phase) + 0.3 * Math.sin(2.3 * angle + ripple)));
  });
  return `M0 ${HEIGHT}L${top}V${HEIGHT}Z`;
}

export function waves(width: number, level: number, length: number, noise: Noise): string {
  const crests = repeat(Math.ceil(width / length) + 1, () => `q${length * 0.6} ${length * 0.3} ${length} 0`);
  return `M${point(-noise() * length, HEIGHT)}V${level}${crests}V${HEIGHT}Z`;
}

export function cloud(x: number, y: number, size: number): string {
  const streak = (left: number, top: number, length: number) =>
    `M${point(left, top)}h${length.toFixed(1)}a9 9 0 0 1 0 18h${(-length).toFixed(1)}a9 9 0 0 1 0-18Z`;
  return streak(x, y, size) + streak(x + size * 0.3, y - 17, size * 0.45) + streak(x + size * 0.55, y + 17, size * 0.7);
}

export function frond(x: number, y: number, length: number, angle: number): string {
  const [across, down] = [length * Math.cos(angle), length * Math.sin(angle)];
  const bow = (lift: number) => point(x + across * 0.6, y + down * 0.6 - length * lift);
  const [out, back] = across > 0 ? [0.42, 0.12] : [0.12, 0.42];
  return `M${point(x, y)}Q${bow(out)}${point(x + across, y + down + length * 0.2)}Q${bow(back)}${point(x, y)}Z`;
}

export function palm(x: number, y: number, size: number, lean: number): string {
  const trunk = `M${point(x - 5, y)}h10Q${point(x + lean + 10, (y + HEIGHT) / 2)}${point(x + lean + 14, HEIGHT)}h-28Q${point(x + lean - 10, (y + HEIGHT) / 2)}${point(x - 5, y)}Z`;
  return trunk + repeat(8, (index) => frond(x, y, size, 0.55 - index * 0.607));
}

export function pine(x: number, y: number, size: number): string {
  return repeat(4, (tier) => {
    const [top, spread] = [y + tier * size * 0.2, size * (0.14 + tier * 0.06)];
    return polygon([x, top], [x + spread, top + size * 0.4], [x - spread, top + size * 0.4]);
  });
}

export function mesa(x: number, y: number, width: number): string {
  const [right, foot] = [x + width, y + 110];
  return polygon(
    [x, y],
    [right - 30, y],
    [right - 24, y + 22],
    [right, y + 26],
    [right + 12, foot],
    [right + 420, HEIGHT],
    [x - 420, HEIGHT],
    [x - 14, foot],
  );
}

export function derrick(x: number, y: number, size: number): string {
  const spread = (level: number) => size * (0.03 + level * 0.035);
  const floors = repeat(6, (level) => {
    const [top, bottom] = [y + (level * size) / 6, y + ((level + 1) * size) / 6];
    const [near, far] = [spread(level), spread(level + 1)];
    const strut = (from: number, to: number) =>
      polygon([x + from - 3, top], [x + from + 3, top], [x + to + 3, bottom], [x + to - 3, bottom]);
    return (
      box(x - near - 6, top, 2 * near + 12, 5) +
      strut(-near, -far) +
      strut(near, far) +
      strut(-near, far) +
      strut(near, -far)
    );
  });
  return floors + box(x - spread(6) - 8, y + size, 2 * spread(6) + 16);
}

export function ship(x: number, y: number, size: number, noise: Noise): string {
  const unit = size / 20;
  const hull = polygon(
    [x, y - unit * 1.6],
    [x + size * 0.86, y - unit * 1.6],
    [x + size, y - unit * 2.6],
    [x + size * 0.93, y + unit],
    [x + unit, y + unit],
  );
  const bridge =
    box(x + unit, y - unit * 5.5, unit * 2.4, unit * 4) + box(x + unit * 2, y - unit * 7.5, unit * 0.3, unit * 2);
  const cargo = repeat(6, (stack) => {
    const height = unit * (1 + Math.floor(noise() * 3));
    return box(x + unit * (4.4 + stack * 2.1), y - unit * 1.6 - height, unit * 1.9, height + 1);
  });
  return hull + bridge + cargo;
}

export function chimney(x: number, y: number): string {
  return polygon([x - 11, y], [x + 11, y], [x + 26, HEIGHT], [x - 26, HEIGHT]) + box(x - 16, y + 14, 32, 9);
}

export function smoke(x: number, y: number, noise: Noise): string {
  return repeat(8, (puff) => disc(x + puff * puff * 4.5, y - 14 - puff * 21 + noise() * 12, 13 + puff * 6));
}

export function coolingTower(x: number, y: number): string {
  return `M${point(x - 55, y)}h110q-18 110 50 260V${HEIGHT}h-210V${(y + 260).toFixed(1)}q68-150 50-260Z`;
}

export function shed(x: number, y: number): string {
  return `M${point(x, HEIGHT)}V${y.toFixed(1)}${repeat(4, () => "l48-36v36")}V${HEIGHT}Z`;
}

export function tank(x: number, y: number): string {
  return `M${point(x, HEIGHT)}V${y.toFixed(1)}a60 34 0 0 1 120 0V${HEIGHT}Z`;
}
