// The Schema classes of fcfc215. Field order is the wire format, so this copy is never edited.
import { schema, t } from "@colyseus/schema";

const StepState = schema(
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

const SeatState = schema(
  {
    side: t.string(),
    name: t.string(),
    connected: t.boolean(),
    wins: t.uint16(),
    wantsRematch: t.boolean(),
    bot: t.uint8(),
    acceptsText: t.boolean(),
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

const OptionsState = schema(
  {
    criticals: t.string(),
    woundedDeploy: t.string(),
    pressure: t.string(),
    counterTarget: t.string(),
    balancedDraw: t.boolean(),
    roster: t.string(),
  },
  "Options",
);

const ClockState = schema({ operators: t.uint32(), hvt: t.uint32(), untilDeadline: t.uint32() }, "Clock");

export const MatchState = schema(
  {
    mode: t.string(),
    difficulty: t.string(),
    options: OptionsState,
    spectators: t.boolean(),
    steps: t.array(StepState),
    revealed: t.array("string"),
    openedHand: t.array("string"),
    seats: t.array(SeatState),
    watching: t.uint16(),
    next: t.string(),
    nextCommitment: t.string(),
    pickedTeam: t.boolean(),
    strangers: t.boolean(),
    clock: t.ref(ClockState).optional(),
  },
  "Match",
);
