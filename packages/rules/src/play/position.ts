import type { OperatorId, ScenarioId, TargetId } from "../deck/cards.ts";
import { asPrinted } from "../deck/conditions.ts";
import type { DeckFile } from "../deck/deck-file.ts";
import { deckFrom } from "../deck/deck-from.ts";
import type { Deck, Level } from "../deck/deck.ts";
import type { Die } from "../die.ts";
import type { Standing } from "../series/ladder.ts";
import {
  GAUNTLET_LENGTH,
  optionsInForce,
  type Difficulty,
  type Mode,
  type Options,
  type Settings,
  type Side,
} from "../settings.ts";
import type { Member } from "./member.ts";
import type { Roll } from "./roll.ts";
import type { MaybeChallenge } from "./step.ts";

export type Ending = "target-down" | "team-lost" | "out-of-turns" | "resign" | "timeout";

/** What the match is waiting for. */
export type Phase = Readonly<
  | {
      kind:
        "scenario" | "team" | "shortlist" | "target" | "draw" | "arrange" | "variable" | "deploy" | "attack" | "aim";
    }
  | { kind: "roll"; roll: Roll }
  | { kind: "over"; winner: Side; ending: Ending }
>;

/** Which of the target's three counterattacks. */
export type Profile = 0 | 1 | 2;

export interface Position {
  /** With the scenario's changes, once that is drawn. It is shared by reference: to store or send a position, use its record. */
  readonly deck: Deck;
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly options: Options;
  /** In the second leg of a series, the mission to beat. It changes no move and no roll. */
  readonly firstLeg: Standing | null;
  readonly phase: Phase;
  readonly scenario: ScenarioId | null;
  readonly team: readonly Member[];
  /** The targets that may be picked, or `null` if any may. */
  readonly shortlist: readonly TargetId[] | null;
  readonly target: TargetId | null;
  readonly hp: number;
  /** A duel's eight cards. */
  readonly hand: readonly MaybeChallenge[];
  readonly gauntlet: readonly MaybeChallenge[];
  /** Challenges behind the team, and so the index of the one in play. */
  readonly cleared: number;
  readonly variable: Die | null;
  /** The variable numbers that may not be played again, in the order of their playing. */
  readonly spent: readonly Die[];
  readonly profile: Profile | null;
  /** The turn of the confrontation, or 0 before it. */
  readonly turn: number;
  /** Counterattacks still to come in this turn. */
  readonly shots: number;
}

function deckIn({ deck }: { readonly deck?: Deck | DeckFile }): Deck {
  return !deck || "deck" in deck ? deckFrom(deck) : asPrinted(deck);
}

/** The settings may be a record, or a position of another match: either brings its own deck. */
export function startingPosition(
  settings: Settings & { readonly firstLeg?: Standing | null; readonly deck?: Deck | DeckFile },
  deck: Deck = deckIn(settings),
): Position {
  return {
    deck,
    mode: settings.mode,
    difficulty: settings.difficulty,
    options: optionsInForce(settings),
    firstLeg: (settings.mode === "duel" ? settings.firstLeg : null) ?? null,
    phase: { kind: "scenario" },
    scenario: null,
    team: [],
    shortlist: null,
    target: null,
    hp: deck.difficulties[settings.difficulty].hp,
    hand: [],
    gauntlet: [],
    cleared: 0,
    variable: null,
    spent: [],
    profile: null,
    turn: 0,
    shots: 0,
  };
}

export function levelOf({ deck, difficulty }: Pick<Position, "deck" | "difficulty">): Level {
  return deck.difficulties[difficulty];
}

export type Actor = Side | "chance";

/** Whose step is next, or `null` once the match is over. */
export function actorOf({ phase, mode, options }: Position): Actor | null {
  switch (phase.kind) {
    case "scenario":
    case "team":
    case "shortlist":
    case "draw":
    case "roll":
      return "chance";
    case "target":
    case "arrange":
    case "variable":
      return mode === "duel" ? "hvt" : "chance";
    case "aim":
      return options.counterTarget === "chosen" ? "hvt" : "chance";
    case "deploy":
    case "attack":
      return "operators";
    case "over":
      return null;
  }
}

export function winnerOf({ phase }: Position): Side | null {
  return phase.kind === "over" ? phase.winner : null;
}

/** The challenge in play: `null` outside the gauntlet, or if the record hides it. */
export function currentChallenge({ gauntlet, cleared }: Position): MaybeChallenge {
  return gauntlet[cleared] ?? null;
}

export function inConfrontation({ cleared }: Position): boolean {
  return cleared === GAUNTLET_LENGTH;
}

export function memberOf({ team }: Position, id: OperatorId): Member | undefined {
  return team.find((member) => member.id === id);
}

export function withMember(position: Position, id: OperatorId, change: Partial<Member>): Position {
  return { ...position, team: position.team.map((member) => (member.id === id ? { ...member, ...change } : member)) };
}
