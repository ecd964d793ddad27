import {
  actorOf,
  apply,
  choicesOf,
  FACES,
  fold,
  GAUNTLET_LENGTH,
  HAND_SIZE,
  levelOf,
  PRESETS,
  presetOf,
  RECORD_FORMAT,
  redact,
  SHORTLIST_SIZE,
  startingPosition,
  type MatchRecord,
  type MaybeChallenge,
  type Position,
  type Standing,
  type Step,
} from "@hvt/rules";

// A code is a duel's settings and steps, one character for each choice, and two to check the rest.
// Links that people have kept hold codes, so no list here may change its order. A new layout needs a new first character.

/** No punctuation, which chat apps trim from the end of a link. */
const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LAYOUT = 1;
const DIFFICULTIES = ["easy", "medium", "hard", "impossible"] as const;
const RULES = ["standard", "tactical", "versus"] as const;
/** The largest prime that two digits hold. It catches any one wrong character, and any two neighbours swapped. */
const CHECK_PRIME = 3833;

function checkOf(digits: readonly number[]): number[] {
  const sum = digits.reduce((total, digit) => (total * DIGITS.length + digit + 1) % CHECK_PRIME, 0);
  return [Math.floor(sum / DIGITS.length), sum % DIGITS.length];
}

/** A step is so many picks from one list. */
interface Menu {
  readonly items: readonly (Step | MaybeChallenge)[];
  readonly picks: number;
}

function menuOf(position: Position): Menu {
  const { deck, phase } = position;
  const team = position.team.map(({ id }) => id);
  const one = (items: readonly Step[]) => ({ items, picks: 1 });
  const each = (type: "deploy" | "attack" | "recover" | "aim") => team.map((operator) => ({ type, operator }));
  switch (phase.kind) {
    case "scenario":
      return one(deck.scenarios.ids.map((card) => ({ type: "scenario", card })));
    case "team":
      return { items: deck.operators.ids, picks: levelOf(position).operators };
    case "shortlist":
      return { items: deck.targets.ids, picks: SHORTLIST_SIZE };
    case "target":
      return one(deck.targets.ids.map((card) => ({ type: "target", card })));
    case "draw":
    case "arrange":
      return { items: [null, ...deck.challenges.ids], picks: phase.kind === "draw" ? HAND_SIZE : GAUNTLET_LENGTH };
    case "variable":
      return one(FACES.map((number) => ({ type: "variable", number })));
    case "deploy":
      return one([
        ...each("deploy"),
        ...team.flatMap((medic) => team.map((operator) => ({ type: "heal" as const, medic, operator }))),
      ]);
    case "attack":
      return one([...each("attack"), ...each("recover")]);
    case "aim":
      return one(each("aim"));
    case "roll":
      return one(FACES.map((die) => ({ type: "roll", die })));
    case "over":
      return one([]);
  }
}

function stepDigits(position: Position, step: Step): number[] {
  const { items } = menuOf(position);
  if ("cards" in step) return step.cards.map((card) => items.indexOf(card));
  const fields = Object.keys(step).sort();
  return [items.findIndex((item) => JSON.stringify(item, fields) === JSON.stringify(step, fields))];
}

/** Takes the next step's digits off the front. */
function takeStep(position: Position, digits: number[]): Step | null {
  const { items, picks } = menuOf(position);
  const picked = digits.splice(0, picks).map((digit) => items[digit]);
  if (picked.length < picks || picked.includes(undefined)) return null;
  return (
    picks === 1 && typeof picked[0] === "object" ? picked[0] : { type: position.phase.kind, cards: picked }
  ) as Step;
}

function standingDigits(standing: Standing | undefined): number[] {
  return standing ? [1, standing.hp, standing.survivors, standing.unwounded, standing.time] : [0];
}

function takeStanding(digits: number[]): { firstLeg?: Standing } {
  if (!digits.shift()) return {};
  const [hp = 0, survivors = 0, unwounded = 0, time = 0] = digits.splice(0, 4);
  return { firstLeg: { targetDown: hp === 0, hp, survivors, unwounded, time } };
}

/** A view of a duel under one of the presets, as a short run of letters and digits. */
export function puzzleCode(view: MatchRecord): string {
  const digits = [
    LAYOUT,
    DIFFICULTIES.indexOf(view.difficulty),
    RULES.findIndex((preset) => preset === presetOf(view)),
    ...standingDigits(view.firstLeg),
    ...fold(view).moments.flatMap(({ before, step }) => stepDigits(before, step)),
  ];
  if (view.mode !== "duel" || digits.some((digit) => !DIGITS[digit])) throw new Error("This match has no puzzle code.");
  return [...digits, ...checkOf(digits)].map((digit) => DIGITS[digit]).join("");
}

function viewOfDecision(record: MatchRecord, position: Position): MatchRecord | null {
  const { gauntlet, cleared } = position;
  const side = actorOf(position);
  if (gauntlet.length === 0 || side === null || side === "chance") return null;
  const needed = side === "hvt" ? gauntlet : gauntlet.slice(0, cleared + 1);
  return needed.includes(null) || choicesOf(position, side).length < 2 ? null : redact(record, side, position);
}

/** The mover's view that a code holds, or `null` if the code is damaged or stops where nobody has a choice. */
export function readPuzzleCode(code: string): MatchRecord | null {
  const digits = Array.from(code, (character) => DIGITS.indexOf(character));
  const check = digits.splice(-2);
  if (digits.includes(-1) || String(check) !== String(checkOf(digits))) return null;
  const [layout, level = -1, rules = -1] = digits.splice(0, 3);
  const [difficulty, preset] = [DIFFICULTIES[level], RULES[rules]];
  if (layout !== LAYOUT || !difficulty || !preset) return null;

  const steps: Step[] = [];
  const settings = { mode: "duel", difficulty, options: PRESETS[preset], ...takeStanding(digits) } as const;
  let position = startingPosition(settings);
  while (digits.length > 0) {
    const step = takeStep(position, digits);
    const next = step && apply(position, step);
    if (!next?.ok || !step) return null;
    steps.push(step);
    position = next.value;
  }
  return viewOfDecision({ format: RECORD_FORMAT, ...settings, steps }, position);
}
