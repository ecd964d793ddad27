import { schema, t, type SchemaType } from "@colyseus/schema";

/** A public step. A `draw` or an `arrange` carries no cards here: see `revealed` and the seats. */
export const StepState = schema(
  {
    type: t.string(),
    card: t.string().optional(),
    cards: t.array("string").optional(),
    number: t.uint8().optional(),
    medic: t.string().optional(),
    operator: t.string().optional(),
    die: t.uint8().optional(),
    side: t.string().optional(),
    reason: t.string().optional(),
  },
  "Step",
);
export type StepState = SchemaType<typeof StepState>;

// The `.view()` fields reach this seat's own connections alone. They are primitives on purpose:
// a Schema instance has a public, sequential id, which would give away its place in the deal.
export const SeatState = schema(
  {
    side: t.string(),
    name: t.string(),
    connected: t.boolean(),
    wins: t.uint16(),
    wantsRematch: t.boolean(),
    /** A bot's strength, or 0. */
    bot: t.uint8(),
    acceptsText: t.boolean(),
    /** In co-op: this seat's operators, whether it has left or is long away, and the operator that it suggests. */
    operators: t.array("string"),
    left: t.boolean(),
    away: t.boolean(),
    suggests: t.string(),
    mine: t.boolean().view(),
    code: t.string().view(),
    hand: t.array("string").view(),
    order: t.array("string").view(),
  },
  "Seat",
);
export type SeatState = SchemaType<typeof SeatState>;

export const OptionsState = schema(
  {
    criticals: t.string(),
    woundedDeploy: t.string(),
    pressure: t.string(),
    counterTarget: t.string(),
    balancedDraw: t.boolean(),
    roster: t.string(),
    // Unset at their defaults, so that a client of the first release is never sent a field that it does not know.
    variables: t.string().optional(),
    targets: t.string().optional(),
  },
  "Options",
);

/** In milliseconds. The bank of the side to move is the lower of its own field and `untilDeadline`. */
export const ClockState = schema({ operators: t.uint32(), hvt: t.uint32(), untilDeadline: t.uint32() }, "Clock");

export const MatchState = schema(
  {
    mode: t.string(),
    difficulty: t.string(),
    options: OptionsState,
    spectators: t.boolean(),
    steps: t.array(StepState),
    /** The gauntlet's cards that are face up, from the left. */
    revealed: t.array("string"),
    /** A duel's eight cards, once the match is over. */
    openedHand: t.array("string"),
    seats: t.array(SeatState),
    watching: t.uint16(),
    next: t.string(),
    nextCommitment: t.string(),
    pickedTeam: t.boolean(),
    /** Paired by quick match. */
    strangers: t.boolean(),
    clock: t.ref(ClockState).optional(),
  },
  "Match",
);
export type MatchState = SchemaType<typeof MatchState>;
