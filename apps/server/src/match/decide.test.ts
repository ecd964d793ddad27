import { PACE } from "@hvt/protocol";
import { actorOf } from "@hvt/rules";
import { randomStep, seededRandom } from "@hvt/rules/testing";
import { describe, expect, test } from "vitest";
import { DAY, HOUR, SECOND } from "../common/time.ts";
import { recordFor } from "./access.ts";
import { botEntrant, createMatch } from "./create.ts";
import { botTurn, nextDeadline } from "./deadline.ts";
import { decide } from "./decide.ts";
import { statusOf, winningSide } from "./match.ts";
import { GUEST, HOST, SETTINGS, testWorld } from "./testing.ts";

const [MARA, JONAH] = [0, 1];
const TARGET = { type: "target", card: "gregor-vanchev" };
const resign = (side) => ({ type: "forfeit", side, reason: "resign" });
const COOP = {
  settings: { mode: "coop", difficulty: "medium" },
  entrants: ["Ana", "Ben", "Cy"].map((name) => ({ side: "operators", name, tokens: [name] })),
};

/** A match with nothing around it: no store, timer or socket. */
function lay(plan = {}) {
  const world = testWorld();
  const table = {
    match: createMatch({ settings: SETTINGS, entrants: [HOST, GUEST], ...plan }, world),
    rematch: undefined,
    send(command) {
      const change = decide(table.match, command, world);
      return Object.assign(table, change);
    },
    by: (seat, type, more) => table.send({ type, by: { seat }, ...more }),
    move: (seat, step, at = table.match.record.steps.length) => table.by(seat, "move", { move: { at, step } }),
    offer: (seat, seed = "") => table.by(seat, "offer-rematch", { seed }),
    connect: (...connected) => table.send({ type: "presence", connected }),
    /** Fires each deadline on the way, as the scheduler does. */
    pass(milliseconds) {
      const end = world.uptime + milliseconds;
      while ((nextDeadline(table.match) ?? Infinity) <= end) {
        const before = table.match;
        world.uptime = Math.max(world.uptime, nextDeadline(before));
        expect(table.send({ type: "pass-time" }).match).not.toBe(before);
      }
      world.uptime = end;
      return table;
    },
    goToRematch: () => Object.assign(table, { match: table.rematch, rematch: undefined }),
  };
  return table;
}

const finished = (plan) => lay(plan).move(MARA, resign("hvt"));
const lastStep = ({ match }) => match.record.steps.at(-1);
const endings = ({ match }) => match.seats.map(({ offerEnding }) => offerEnding);

test("the same commands in the same world make the same match, and no match is changed in place", () => {
  const play = () => {
    const [table, random] = [lay({ clock: 60 }).connect(MARA, JONAH), seededRandom(2)];
    while (actorOf(table.match.position)) {
      const [before, stored] = [table.match, JSON.stringify({ ...table.match, position: null })];
      table.pass(SECOND).move(actorOf(before.position) === "hvt" ? MARA : JONAH, randomStep(before.position, random));
      expect(JSON.stringify({ ...before, position: null })).toBe(stored);
    }
    return table.offer(MARA).offer(JONAH).rematch;
  };
  expect(play()).toEqual(play());
});

describe("moves", () => {
  test("a resignation that crosses the opponent's move stands", () => {
    const table = lay().move(MARA, TARGET).move(JONAH, resign("operators"), 2);
    expect(winningSide(table.match)).toBe("hvt");
  });

  test("any other late move is refused, in co-op as a teammate's being first", () => {
    expect(() => lay().move(MARA, TARGET).move(MARA, TARGET, 2)).toThrow("already-decided");
    const team = lay(COOP);
    const deploy = (seat) => ({ type: "deploy", operator: team.match.seats[seat].operators[0] });
    const late = deploy(1);
    expect(() => team.move(0, deploy(0)).move(1, late, 5)).toThrow("teammate-first");
  });

  test("a bot is due once the last steps have been shown and it has paused", () => {
    const { match } = lay({ entrants: [botEntrant("hvt", 3), GUEST] });
    expect([botTurn(match), nextDeadline(match)]).toEqual([{ seat: 0, strength: 3, dueAt: 3900 }, 3900]);
  });
});

describe("a clock", () => {
  test("does not run until both players have been connected at the same time", () => {
    const table = lay({ clock: 60 }).connect(MARA).pass(HOUR).connect(JONAH).pass(HOUR);
    expect(statusOf(table.match)).toBe("playing");
    table
      .connect(MARA, JONAH)
      .connect()
      .pass(PACE.briefing + 60 * SECOND - 1);
    expect(statusOf(table.match)).toBe("playing");
    expect(lastStep(table.pass(1))).toEqual({ type: "forfeit", side: "hvt", reason: "timeout" });
  });

  test("charges nothing for a move that is made before they meet", () => {
    expect(lay({ clock: 60 }).pass(HOUR).move(MARA, TARGET).match.clock.left.hvt).toBe(60 * SECOND);
  });

  test("counts a bot as connected", () => {
    const table = lay({ clock: 60, entrants: [HOST, botEntrant("operators", 1)] });
    expect([table.match.clock.running, table.connect(MARA).match.clock.running]).toEqual([false, true]);
  });

  test("waits again in the rematch", () => {
    const table = lay({ clock: 60 }).connect(MARA, JONAH).move(MARA, resign("hvt"));
    expect(table.offer(MARA).offer(JONAH).rematch.clock.running).toBe(false);
  });

  test("that never starts leaves the idle limit to end the match", () => {
    const table = lay({ clock: 60 }).pass(7 * DAY);
    expect([statusOf(table.match), statusOf(table.pass(HOUR).match)]).toEqual(["playing", "over"]);
  });
});

describe("calling off", () => {
  const quick = () => lay({ terms: { strangers: true }, clock: 300 });

  test("a quick match whose other player has made no move and has been away for 30 s counts for nothing", () => {
    const table = quick()
      .connect(JONAH)
      .pass(30 * SECOND - 1);
    expect(() => table.by(JONAH, "call-off")).toThrow("opponent-not-away");
    const { match } = table.pass(1).by(JONAH, "call-off");
    expect(recordFor(match, null)).toMatchObject({ void: true });
    expect([lastStep(table), winningSide(match)]).toEqual([{ type: "forfeit", side: "hvt", reason: "timeout" }, null]);
    expect(table.by(JONAH, "call-off").match).toBe(match);
    expect(
      table
        .offer(MARA)
        .offer(JONAH)
        .rematch.seats.map(({ wins }) => wins),
    ).toEqual([0, 0]);
  });

  test("the absent side may be the one whose turn has not come", () => {
    const table = quick()
      .connect(MARA)
      .move(MARA, TARGET)
      .pass(30 * SECOND)
      .by(MARA, "call-off");
    expect(lastStep(table).side).toBe("operators");
  });

  test("coming back starts the 30 s again", () => {
    const table = quick()
      .connect(JONAH)
      .pass(29 * SECOND)
      .connect(MARA, JONAH)
      .connect(JONAH)
      .pass(29 * SECOND);
    expect(() => table.by(JONAH, "call-off")).toThrow("opponent-not-away");
  });

  test("a rematch can be called off", () => {
    const table = finished()
      .offer(MARA)
      .offer(JONAH)
      .goToRematch()
      .connect(JONAH)
      .pass(30 * SECOND);
    expect(table.by(JONAH, "call-off").match.record.void).toBe(true);
  });

  test.each([
    ["a match by invite", () => lay(), "cannot-call-off"],
    ["an opponent who has moved", () => quick().move(MARA, TARGET), "cannot-call-off"],
    ["a bot", () => lay({ firstId: "earlier", entrants: [botEntrant("hvt", 1), GUEST] }), "opponent-not-away"],
    ["a finished match", () => quick().move(MARA, resign("hvt")), "match-over"],
  ])("%s cannot", (_, table, kind) => {
    const { match } = table();
    const later = { ...testWorld(), uptime: HOUR };
    expect(() => decide(match, { type: "call-off", by: { seat: JONAH } }, later)).toThrow(kind);
  });
});

describe("an offer of a rematch", () => {
  test("stands while its maker is connected, and lapses 30 s after they go", () => {
    const table = finished()
      .offer(MARA)
      .connect(MARA)
      .pass(HOUR)
      .connect()
      .pass(30 * SECOND - 1);
    expect([endings(table), endings(table.pass(1))]).toEqual([
      [null, null],
      ["lapsed", null],
    ]);
    expect(table.offer(JONAH).rematch).toBeUndefined();
  });

  test("cannot be accepted once it is due to lapse, even if the deadline has not fired yet", () => {
    const { match } = finished().offer(MARA);
    const command = { type: "offer-rematch", seed: "", by: { seat: JONAH } };
    expect(decide(match, command, { ...testWorld(), uptime: 30 * SECOND }).rematch).toBeUndefined();
  });

  test("is withdrawn by its maker or declined by the other, and a new one brings a new seed", () => {
    const table = finished().offer(MARA, "aa");
    expect(endings(table.by(MARA, "refuse-rematch"))).toEqual(["withdrawn", null]);
    expect(endings(table.offer(MARA, "bb").by(JONAH, "refuse-rematch"))).toEqual(["declined", null]);
    table.offer(MARA, "cc").offer(MARA, "dd").offer(JONAH, "ee");
    expect(table.rematch.seats.map(({ seed }) => seed)).toEqual(["cc", "ee"]);
  });

  test("is past withdrawing once the rematch is dealt", () => {
    const table = finished().offer(MARA).offer(JONAH);
    const { match } = table;
    expect([table.by(MARA, "refuse-rematch").match === match, nextDeadline(match)]).toEqual([true, null]);
  });
});

describe("co-op", () => {
  function over() {
    const [table, random] = [lay(COOP).connect(0, 1, 2), seededRandom(3)];
    while (actorOf(table.match.position)) {
      const step = randomStep(table.match.position, random);
      table.move(
        table.match.seats.findIndex(({ operators }) => operators.includes(step.medic ?? step.operator)),
        step,
      );
    }
    return table;
  }

  test("playing again waits 30 s for a closed tab, and then deals that seat in as away", () => {
    const table = over()
      .offer(0)
      .offer(1)
      .connect(0, 1)
      .pass(30 * SECOND - 1);
    expect(table.rematch).toBeUndefined();
    const [, , cy] = table.pass(1).goToRematch().match.seats;
    table.move(0, { type: "deploy", operator: cy.operators[0] });
    expect(table.match.record.steps[5]).toEqual({ type: "deploy", operator: cy.operators[0] });
  });

  test("someone who left is not in the next mission", () => {
    const { rematch } = over().offer(0).offer(2).by(1, "leave");
    expect(recordFor(rematch, null).players.map(({ name }) => name)).toEqual(["Ana", "Cy"]);
  });
});

test("coming and going in an untimed match by invite changes nothing, and so costs no commit", () => {
  const table = lay();
  const { match } = table;
  expect(table.connect(MARA).connect(MARA, JONAH).connect().match).toBe(match);
});

test("a second ticket leaves the first good, and redeeming one again gives the same token nothing new", () => {
  const table = lay();
  for (const ticketHash of ["first", "second"]) table.by(JONAH, "issue-ticket", { ticketHash });
  const redeem = (ticketHash, tokenHash) => table.send({ type: "redeem-ticket", ticketHash, tokenHash });
  for (const pair of [
    ["first", "phone"],
    ["first", "phone"],
    ["second", "tablet"],
  ])
    redeem(...pair);
  expect(table.match.seats[JONAH].tokens).toEqual(["jonah", "phone", "tablet"]);
  expect(() => redeem("first", "thief")).toThrow("ticket-spent");
});
