import {
  currentChallenge,
  deployRoll,
  FACES,
  needsText,
  unspent,
  whyNotDeploy,
  type ChallengeId,
  type Die,
  type Position,
} from "@hvt/rules";
import { callsign } from "../cards/worded-faces.ts";
import { worded } from "../cards/worded.ts";
import { listText } from "../translation/formats.ts";
import { t } from "../words/why.ts";
import { clears, FURTHER_AHEAD, holding, kills, NOT_ON_ONE_ROLL, type Finding } from "./reason.ts";

/** The number on which a 1 kills outright, where only one does. */
function deadlyNumber({ deck, options }: Position, card: ChallengeId): Die | undefined {
  const { variables } = worded(deck).challenges.get(card);
  return options.criticals === "marked" ? FACES.find((die) => variables[die].tag === "crit-fail") : undefined;
}

/** The challenges still to come, where numbers are spent. A face-down card is not among them. */
function laterCards({ deck, options, gauntlet, cleared }: Position) {
  return gauntlet.flatMap((card, slot) =>
    card && slot > cleared && options.variables === "once"
      ? { card, place: slot + 1, ...worded(deck).challenges.get(card) }
      : [],
  );
}

/** The challenges to come on which this number is deadly, or nothing if there is none. */
function whereDeadly(position: Position, number: Die) {
  const places = laterCards(position).flatMap(({ card, place }) =>
    deadlyNumber(position, card) === number ? String(place) : [],
  );
  return places.length ? { places: listText(places), count: places.length } : undefined;
}

/** The unspent numbers that ask most of a later challenge, and more than `other` does. The rarest come first. */
function harderLater(position: Position, other: Die) {
  const left = unspent(position.spent);
  return laterCards(position)
    .flatMap(({ place, name, variables }) => {
      const most = Math.max(...left.map((die) => variables[die].threshold));
      const numbers = left.filter((die) => variables[die].threshold === most && most > variables[other].threshold);
      const [asks, otherAsks] = [needsText(most), needsText(variables[other].threshold)];
      return numbers.map((number) => ({ number, place, name, asks, otherAsks, rivals: numbers.length }));
    })
    .sort((a, b) => a.rivals - b.rivals);
}

/** What playing this number leaves for the challenges to come: two numbers at most. */
export function numbersKept(position: Position, played: Die): string[] {
  const kept = new Map<Die, string>();
  for (const number of unspent([...position.spent, played])) {
    const where = whereDeadly(position, number);
    if (where) kept.set(number, t("keeps.deadly", { number, ...where }));
  }
  const served = new Set<number>();
  for (const { number, place, asks } of harderLater(position, played)) {
    if (kept.has(number) || served.has(place)) continue;
    kept.set(number, t("keeps.hard", { number, asks, place }));
    served.add(place);
  }
  return [...kept.values()].slice(0, 2);
}

function wasteOf(position: Position, played: Die, better: Die): string | undefined {
  const where = whereDeadly(position, played);
  if (where) return t("spent.deadly", { number: played, ...where });
  const use = harderLater(position, better).find(({ number }) => number === played);
  return use && t("spent.hard", { ...use, played, better });
}

export function whyVariable(position: Position, played: Die, better: Die): Finding {
  const { deck, options, team } = position;
  const card = currentChallenge(position);
  if (!card) return { sentences: [NOT_ON_ONE_ROLL] };
  const { variables } = worded(deck).challenges.get(card);
  const pairs = team
    .filter((member) => whyNotDeploy(position, member) === null)
    .map((member) => ({
      name: callsign(deck, member.id),
      wounded: member.health === "wounded",
      easy: deployRoll(deck, options, member, card, played),
      hard: deployRoll(deck, options, member, card, better),
    }))
    .sort((a, b) => clears(b.easy) - clears(a.easy));
  const harder = pairs.find(({ easy, hard }) => clears(hard) < clears(easy));
  const deadlier = pairs.find(({ easy, hard }) => hard.faces[1] === "kia" && kills(hard) > kills(easy));
  const healed = pairs.find(
    ({ wounded, easy, hard }) => wounded && easy.faces[6] === "crit" && hard.faces[6] !== "crit",
  );
  const now = holding(
    harder &&
      t("variable.clears", {
        name: harder.name,
        better,
        played,
        faces: clears(harder.hard),
        other: clears(harder.easy),
      }),
    deadlier && better === deadlyNumber(position, card) && t("variable.deadly", { better }),
    healed && t("variable.heals", { played, name: healed.name }),
  );
  const wasted = wasteOf(position, played, better);
  const sentences = [...now, ...holding(wasted)];
  const shown = harder ?? deadlier ?? healed;
  if (!shown || now.length === 0) return { sentences: wasted ? [...sentences, FURTHER_AHEAD] : [NOT_ON_ONE_ROLL] };
  const label = (die: Die) => t("variable.strip", { name: shown.name, number: die, variable: variables[die].name });
  return {
    sentences,
    strips: { played: { label: label(played), roll: shown.easy }, better: { label: label(better), roll: shown.hard } },
  };
}
