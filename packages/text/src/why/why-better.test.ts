import {
  actorOf,
  apply,
  attackRoll,
  choicesOf,
  deployRoll,
  FACES,
  fold,
  memberOf,
  orThrow,
  PRESETS,
  redact,
  cut,
} from "@hvt/rules";
import { randomMatch, randomStep, seededRandom } from "@hvt/rules/testing";
import { expect, test } from "vitest";
import { hintText, whyBetter } from "../index.ts";

const after = (position, ...steps) => steps.reduce((now, step) => orThrow(apply(now, step)), position);
const named = (pile, key, name) => pile.ids.find((id) => pile.get(id)[key] === name);
const member = ({ deck, team }, name) => team.find(({ id }) => deck.operators.get(id).callsign === name);
const needs = (text) => Number.parseInt(text);
const allNeeds = (text) => text.split(", ").map(needs);

/** Plays the move and each face of the die through the engine, and counts the faces after which `test` holds. */
const faces = (position, move, test) =>
  FACES.filter((die) => test(after(position, move, { type: "roll", die }), die)).length;
const leaves = (position, type, name, health, move = { type, operator: member(position, name).id }) =>
  faces(position, move, (end) => member(end, name).health === health);
const clears = (position, name) => {
  const { id, health } = member(position, name);
  return faces(position, { type: "deploy", operator: id }, (end) =>
    [health, "active"].includes(memberOf(end, id).health),
  );
};
const attack = (position, name, health = member(position, name).health, target = position.target) =>
  health === "kia" ? 7 : attackRoll(position.deck, { ...member(position, name), health }, position.team, target).needs;
const hitFaces = (...given) => 7 - attack(...given);
const onceHit = (position, name) =>
  hitFaces(position, name, member(position, name).health === "active" ? "wounded" : "kia");
const picking = (position, number) => after(position, { type: "variable", number: Number(number) });
const variablesOf = ({ deck, gauntlet }, place) => deck.challenges.get(gauntlet[place - 1]).variables;
const target = ({ deck }, surname) => named(deck.targets, "surname", surname);
const firesOn = (position, surname) =>
  position.deck.targets.get(target(position, surname)).attacks.map(({ threshold }) => threshold);
const hardest = ({ deck, options, team }, name) =>
  team.map((each) =>
    Math.max(...FACES.map((die) => deployRoll(deck, options, each, named(deck.challenges, "name", name), die).needs)),
  );
const isDeadly = (at, number, place) =>
  at.options.criticals === "marked" && variablesOf(at, place)[number].tag === "crit-fail";
const is = (at, name, move) => member(at, name).id === move.operator;

/** Each sentence that a reason may hold, and what makes it true. `N` is a name, `#` a count, and `+` a roll's number. */
const CLAIMS = {
  "N clears on # faces? and N on #": ({ at, better }, a, x, b, y) =>
    is(at, a, better) && clears(at, a) === Number(x) && clears(at, b) === Number(y),
  "N is killed on # faces? and N on #": ({ at, played }, a, x, b, y) =>
    is(at, a, played) &&
    x > y &&
    leaves(at, "deploy", a, "kia") === Number(x) &&
    leaves(at, "deploy", b, "kia") === Number(y),
  "A 6 makes N Active again": ({ at, better }, a) =>
    member(at, a).health === "wounded" && leaves(at, "deploy", a, "active", better) === 1,
  "It spares N for the confrontation, where they hit on + and N on +": ({ at, played }, a, x, b, y) =>
    is(at, a, played) && x < y && attack(at, a) === needs(x) && attack(at, b) === needs(y),
  "It spares N, a Medic who can still heal": ({ at, played }, a) =>
    is(at, a, played) && member(at, a).heals > 0 && at.cleared < 4,
  "N has yet to deploy, and everyone must": ({ at, better }, a) => is(at, a, better) && !member(at, a).deployed,
  "The heal makes N Active on # faces, and the team still deploys after it": ({ at, better }, a, x) =>
    leaves(at, "heal", a, "active", better) === Number(x) &&
    faces(at, better, (end) => end.phase.kind === "deploy") === 6,
  "N hits the target on + when Active, and on + when Wounded": ({ at }, a, x, y) =>
    attack(at, a, "active") === needs(x) && attack(at, a, "wounded") === needs(y),
  "The heal spent an attempt that N could have kept for a later challenge": ({ at, played }, a) =>
    member(at, a).id === played.medic && at.cleared < 4,
  "By acting later, N could have seen N’s roll before choosing between an attack on + and Recover": (
    { at, played, better },
    a,
    b,
    x,
  ) =>
    is(at, b, better) &&
    attack(at, a) === needs(x) &&
    apply(after(at, better, { type: "roll", die: 1 }), { ...played, type: "recover" }).ok,
  "Both act in this turn, so only the order differs": ({ at, played, better }) =>
    apply(after(at, played, { type: "roll", die: 1 }), better).ok,
  "N hits on # faces?, and Recover deals no damage": ({ at, played, better }, a, x) =>
    played.type === "recover" && is(at, a, better) && faces(at, better, (end) => end.hp < at.hp) === Number(x),
  "The target has # HP in turn # of 3": ({ at }, hp, turn) => at.hp === Number(hp) && at.turn === Number(turn),
  "Recover works on # faces, and then one shot cannot kill N": ({ at, better }, x, a) =>
    leaves(at, "recover", a, "active", better) === Number(x),
  "The shot kills N on # faces?, and can only wound N": ({ at, better }, a, x, b) =>
    leaves(at, "aim", a, "kia", better) === Number(x) && leaves(at, "aim", b, "kia") === 0,
  "A hit cuts N’s attack from # faces? to #, and N’s from # to #": ({ at }, a, x, x2, b, y, y2) =>
    at.turn < 3 &&
    x - x2 > y - y2 &&
    String([hitFaces(at, a), onceHit(at, a), hitFaces(at, b), onceHit(at, b)]) === String([x, x2, y, y2]),
  "With N dead, nobody has the weak spot, so N improvises and hits more often": ({ at, played }, a, b) => {
    const end = after(at, played, { type: "roll", die: 6 });
    return member(end, a).health === "kia" && attack(end, b) < attack(at, b);
  },
  "N clears the # on # faces?, and the # on #": ({ at, played, better }, a, one, x, other, y) =>
    Number(one) === better.number &&
    Number(other) === played.number &&
    x < y &&
    clears(picking(at, one), a) === Number(x) &&
    clears(picking(at, other), a) === Number(y),
  "The # is deadly here: a roll of 1 kills outright": ({ at, better }, one) =>
    Number(one) === better.number && isDeadly(at, one, at.cleared + 1),
  "On the #, a roll of 6 makes N Active again": ({ at, played }, one, a) =>
    Number(one) === played.number &&
    member(at, a).health === "wounded" &&
    leaves(picking(at, one), "deploy", a, "active") === 1,
  "This spent the #, the deadly number of challenges? (.*)": ({ at, played }, one, places) =>
    after(at, played).spent.at(-1) === Number(one) &&
    places.match(/\d/g).every((place) => place > at.cleared + 1 && isDeadly(at, one, place)),
  "This spent the #, which asks + on challenge #, N, where the # asks +": (
    { at, played },
    one,
    x,
    place,
    _name,
    other,
    y,
  ) =>
    after(at, played).spent.at(-1) === Number(one) &&
    place > at.cleared + 1 &&
    x > y &&
    variablesOf(at, place)[one].threshold === needs(x) &&
    variablesOf(at, place)[other].threshold === needs(y),
  "N hits N on # faces?, and N on #": ({ at, better }, a, soft, x, tough, y) =>
    x > y &&
    target(at, tough) === better.card &&
    hitFaces(at, a, "active", target(at, soft)) === Number(x) &&
    hitFaces(at, a, "active", better.card) === Number(y),
  "N fires back on ([\\d+, ]+), and N on ([\\d+, ]+)": ({ at }, a, x, b, y) =>
    String([firesOn(at, a), firesOn(at, b)]) === String([allNeeds(x), allNeeds(y)]),
  "At their hardest, N asks the team for ([\\d+, ]+), and N for ([\\d+, ]+)": ({ at }, a, x, b, y) =>
    String([hardest(at, a), hardest(at, b)]) === String([allNeeds(x), allNeeds(y)]),
  "The five cards were right, and only their order differs": ({ played, better }) =>
    played.cards.every((card) => better.cards.includes(card)),
  "(?:The|No single roll shows it: the) gain lies further ahead": () => true,
};
const PATTERNS = Object.keys(CLAIMS).map((claim) => {
  const source = claim.replace(/\bN\b/g, "([^,]+?)").replaceAll("#", "(\\d)").replaceAll(/ \+/g, " (\\d\\+?)");
  return [claim, new RegExp(`^${source}\\.$`)];
});

const random = seededRandom(11);
const DECISIONS = Array.from({ length: 150 }).flatMap((_, index) => {
  const options = [PRESETS.versus, PRESETS.standard, PRESETS.tactical][index % 3];
  const record = randomMatch({ mode: "duel", difficulty: index % 2 ? "easy" : "medium", options }, random);
  return fold(record).moments.flatMap(({ before: at, step: played }, step) => {
    const side = actorOf(at);
    if (side === "chance") return [];
    const others =
      played.type === "arrange"
        ? [randomStep(at, random), { ...played, cards: played.cards.toReversed() }]
        : choicesOf(at, side).slice(0, 8);
    const betters = others.filter((move) => JSON.stringify(move) !== JSON.stringify(played));
    return { at, played, betters, seen: () => fold(redact(cut(record, step), side)).position };
  });
});

test("every sentence of every reason is borne out by the engine's own rolls", () => {
  const met = new Set();
  const untrue = DECISIONS.flatMap(({ at, played, betters }) =>
    betters.flatMap((better) =>
      whyBetter(at, played, better).sentences.filter((sentence) => {
        const [claim, pattern] = PATTERNS.find(([, each]) => each.test(sentence)) ?? [];
        met.add(claim);
        return !claim || !CLAIMS[claim]({ at, played, better }, ...pattern.exec(sentence).slice(1));
      }),
    ),
  );
  expect([...new Set(untrue)]).toEqual([]);
  expect(Object.keys(CLAIMS).filter((claim) => !met.has(claim))).toEqual([]);
});

test("a reason is the same without the cards that the mover could not see", () => {
  for (const { at, played, betters, seen } of DECISIONS.slice(0, 600)) {
    const view = seen();
    for (const better of betters) expect(whyBetter(view, played, better)).toEqual(whyBetter(at, played, better));
  }
});

test("a hint for a Versus pick names unspent numbers, and what each is kept for", () => {
  const kept = DECISIONS.filter(({ played }) => played.type === "variable").flatMap(({ at, played }) => {
    const hint = hintText(at, { step: played, equals: [], runnerUp: null, margin: 0 });
    return [...hint.matchAll(/keeps the (\d), (?:the deadly number of|which asks (\d)\+? on) challenges? (\d)/g)].map(
      ([, number, asks, place]) =>
        at.options.variables === "once" &&
        !after(at, played).spent.includes(Number(number)) &&
        place > at.cleared + 1 &&
        (asks ? variablesOf(at, place)[number].threshold === Number(asks) : isDeadly(at, number, place)),
    );
  });
  expect(new Set(kept)).toEqual(new Set([true]));
});
