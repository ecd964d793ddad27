import { repeat, type Noise } from "./geometry.ts";
import {
  along,
  between,
  box,
  chimney,
  cloud,
  coolingTower,
  derrick,
  disc,
  frond,
  HEIGHT,
  hills,
  mesa,
  palm,
  pine,
  polygon,
  shed,
  ship,
  smoke,
  tank,
  waves,
} from "./shapes.ts";

export const PLACES = ["city", "desert", "jungle", "sea", "industry", "mountains"] as const;
export type Place = (typeof PLACES)[number];

/** One ink of the print. Its shade runs from -1, the palette's light, through 0, its mid, to 1, its dark. */
export type Layer = readonly [shade: number, path: string];

type Painter = (width: number, noise: Noise) => Layer[];

const clouds = (width: number, noise: Noise) =>
  along(width, 380, noise, (x) => cloud(x, between(90, 330, noise), between(120, 220, noise)));

const city: Painter = (width, noise) => {
  const towers = (gap: number, highest: number, lowest: number, shade: number): Layer[] => {
    let windows = "";
    const walls = along(width, gap, noise, (x) => {
      const [top, columns] = [between(highest, lowest, noise), 3 + Math.floor(noise() * 3)];
      const side = columns * 20 + 12;
      windows += repeat(columns * 12, (pane) =>
        noise() < 0.3 ? box(x + 11 + (pane % columns) * 20, top + 20 + Math.floor(pane / columns) * 28, 10, 14) : "",
      );
      const mast = noise() < 0.4 ? box(x + side / 2 - 2, top - 80, 4, 80) : "";
      return box(x, top, side) + box(x + 16, top - 20, side - 32, 21) + mast;
    });
    return [
      [shade, walls],
      [-0.7, windows],
    ];
  };
  const flyover =
    box(0, 770, width, 22) +
    along(width, 190, noise, (x) => box(x, 790, 26) + box(x + 11, 720, 4, 50) + box(x + 11, 720, 26, 5));
  return [
    [0.1, along(width, 70, noise, (x) => box(x, between(260, 560, noise), between(50, 90, noise)))],
    ...towers(170, 200, 520, 0.45),
    ...towers(150, 540, 700, 0.75),
    [1, flyover + box(0, 860, width)],
  ];
};

const desert: Painter = (width, noise) => [
  [-0.6, clouds(width, noise)],
  [0.15, along(width, 520, noise, (x) => mesa(x, between(300, 440, noise), between(90, 240, noise)))],
  [-0.45, hills(width, 590, 34, 760, noise)],
  [0.4, hills(width, 680, 44, 900, noise)],
  [0.7, hills(width, 760, 36, 700, noise) + along(width, 640, noise, (x) => derrick(x, between(440, 520, noise), 320))],
  [1, hills(width, 860, 26, 1100, noise)],
];

const jungle: Painter = (width, noise) => {
  const canopy = (level: number, size: number) =>
    box(0, level + size * 0.6, width) +
    along(width, size, noise, (x) =>
      disc(x, level + between(-0.5, 0.6, noise) * size, size * between(0.7, 1.1, noise)),
    );
  const palms = (gap: number, level: number, size: number) =>
    along(width, gap, noise, (x) => palm(x, level + between(-70, 70, noise), size, between(-70, 70, noise)));
  const ferns = along(width, 210, noise, (x) =>
    repeat(6, (leaf) => frond(x, HEIGHT, between(130, 210, noise), -0.5 - leaf * 0.43)),
  );
  const vines = along(width, 120, noise, (x) => {
    const leaves = 2 + Math.floor(noise() * 6);
    return (
      box(x - 2, 0, 4, leaves * 34) + repeat(leaves, (leaf) => frond(x, 30 + leaf * 34, 44, leaf % 2 ? 0.5 : 2.64))
    );
  });
  return [
    [0.1, hills(width, 440, 60, 620, noise)],
    [0.4, canopy(580, 46) + palms(270, 400, 95)],
    [0.7, canopy(740, 62) + palms(430, 470, 160) + vines],
    [1, ferns + box(0, HEIGHT - 30, width)],
  ];
};

const sea: Painter = (width, noise) => [
  [-0.6, clouds(width, noise)],
  [
    0.55,
    along(width, 620, noise, (x, index) =>
      index % 2 ? ship(x, 470, 380, noise) : derrick(x, 250, 170) + box(x - 90, 400, 180, 26),
    ),
  ],
  [0.15, waves(width, 470, 50, noise)],
  ...[0, 1, 2, 3].flatMap((row): Layer[] => {
    const [level, length, offset] = [530 + row * 70 + row * row * 12, 80 + row * 44, noise()];
    return [
      [-0.6, waves(width, level - 7, length, () => offset)],
      [0.34 + row * 0.22, waves(width, level, length, () => offset)],
    ];
  }),
];

const industry: Painter = (width, noise) => {
  let fumes = "";
  const stacks = along(width, 230, noise, (x, index) => {
    const top = between(250, 420, noise);
    fumes += smoke(x, index % 3 ? top : top + 110, noise);
    return index % 3 ? chimney(x, top) : coolingTower(x, top + 110);
  });
  const works = along(width, 190, noise, (x, index) =>
    index % 2
      ? shed(x, between(640, 700, noise))
      : tank(x, between(620, 700, noise)) + chimney(x + 150, between(470, 580, noise)),
  );
  const pipes = box(0, 800, width, 16) + box(0, 828, width, 10) + along(width, 150, noise, (x) => box(x, 788, 14));
  return [
    [-0.4, fumes],
    [0.4, stacks + box(0, 660, width)],
    [0.72, works + box(0, 740, width)],
    [-0.7, along(width, 44, noise, (x) => (noise() < 0.5 ? box(x, 752, 20, 14) : ""))],
    [1, pipes + box(0, 866, width)],
  ];
};

const mountains: Painter = (width, noise) => {
  const range = (gap: number, highest: number, lowest: number, shade: number): Layer[] => {
    let [snow, shadow] = ["", ""];
    const rock = along(width, gap, noise, (x) => {
      const top = between(highest, lowest, noise);
      const [fall, cap] = [HEIGHT - top, between(70, 100, noise)];
      const at = (across: number, down: number) => [x + across * cap, top + down * cap] as const;
      snow += polygon(
        at(0, 0),
        at(0.9, 1),
        at(0.45, 0.8),
        at(0.25, 1.25),
        at(-0.1, 0.85),
        at(-0.5, 1.2),
        at(-0.55, 0.85),
        at(-0.9, 1),
      );
      shadow += polygon(
        at(0.25, 1.25),
        at(0.45, 0.8),
        at(0.9, 1),
        [x + fall * 0.9, HEIGHT],
        [x + fall * 0.3, HEIGHT],
        at(0.2, 2.2),
        at(0.55, 1.9),
      );
      return polygon([x, top], [x + fall * 0.9, HEIGHT], [x - fall * 0.9, HEIGHT]);
    });
    return [
      [shade, rock],
      [shade + 0.18, shadow],
      [-0.9, snow],
    ];
  };
  const forest = (level: number, size: number) =>
    along(width, size * 0.42, noise, (x) => pine(x, level - size * between(0.5, 0.95, noise), size)) +
    box(0, level, width);
  return [
    ...range(430, 190, 330, 0.12),
    ...range(560, 430, 520, 0.42),
    [0.78, forest(790, 100)],
    [1, forest(885, 160)],
  ];
};

const PAINTERS: Record<Place, Painter> = { city, desert, jungle, sea, industry, mountains };

/** A place as flat inks, from the sun at the back to the ground in front. */
export function landscape(place: Place, width: number, noise: Noise): Layer[] {
  const [x, y] = [width * between(0.56, 0.8, noise), between(220, 320, noise)];
  return [[-0.35, disc(x, y, 150)], [-1, disc(x, y, 110)], ...PAINTERS[place](width, noise)];
}
