import {
  actorOf,
  choicesOf,
  currentChallenge,
  variablesPlayAlike,
  type Position,
  type Step,
  type Roll,
  type Side,
} from "@hvt/rules";
import { callsign, targetName, type Part, worded } from "@hvt/text";
import { t } from "@hvt/text/words/table";

/** What the turn bar says. */
export interface Prompt {
  /** One that names a player has them in `<who>`, which may be cut short. Its `<verb>` never is. */
  readonly flag: string | readonly Part[];
  readonly text: string;
  /** For a phone, where it differs. */
  readonly short?: string;
  readonly more?: string;
}

function challengeName(position: Position): string {
  const challenge = currentChallenge(position);
  return challenge ? worded(position.deck).challenges.get(challenge).name : t("ask.challenge");
}

export function yourPrompt(position: Position, mayCommand: (step: Step) => boolean): Prompt {
  const flag = t("flag.yours");
  const can = (type: string) => choicesOf(position, "operators").some((step) => step.type === type && mayCommand(step));
  switch (position.phase.kind) {
    case "target":
      return {
        flag,
        text: t("ask.target"),
        more: position.shortlist ? t("ask.target.cards") : t("ask.target.rows"),
      };
    case "arrange":
      return { flag: t("flag.draft"), text: t("ask.arrange") };
    case "variable":
      if (variablesPlayAlike(position))
        return {
          flag,
          text: t("ask.alike"),
          short: t("ask.alike.short"),
          more: t("ask.alike.more"),
        };
      return {
        flag,
        text: t("ask.variable", { challenge: challengeName(position) }),
        short: position.options.variables === "once" ? t("act.number") : t("act.variable"),
        more: position.options.variables === "once" ? t("ask.variable.once") : t("ask.variable.any"),
      };
    case "deploy":
      return {
        flag,
        text: t("ask.deploy", { challenge: challengeName(position) }),
        short: t("ask.deploy.short"),
        more: can("heal") ? t("ask.deploy.more") : "",
      };
    case "aim":
      return {
        flag,
        text: t("ask.aim"),
        short: t("ask.aim.short"),
        more: t("ask.aim.more"),
      };
    default:
      return {
        flag,
        text: can("recover") ? t("ask.recover") : t("ask.attack"),
        more: t("ask.attack.more", { target: targetName(position) }),
      };
  }
}

function rollText(position: Position, roll: Roll): string {
  if (roll.kind === "profile") return t("rolling.profile", { target: targetName(position) });
  const operator = callsign(position.deck, roll.operator);
  return t(`rolling.${roll.kind}`, { operator, challenge: challengeName(position), target: targetName(position) });
}

export function pendingText(position: Position): string {
  switch (position.phase.kind) {
    case "target":
      return t("pending.target");
    case "arrange":
      return t("pending.arrange");
    case "variable":
      return t("pending.variable");
    case "deploy":
      return t("pending.deploy");
    case "attack":
      return t("pending.attack");
    case "aim":
      return t("pending.aim");
    default:
      return t("pending.deal");
  }
}

export function waitingPrompt(position: Position, names: Readonly<Record<Side, string>>, settled: boolean): Prompt {
  const { phase } = position;
  if (phase.kind === "over") return { flag: t("flag.over"), text: "" };
  if (phase.kind === "roll") return { flag: t("flag.rolling"), text: rollText(position, phase.roll) };
  const actor = actorOf(position);
  if (!settled) return { flag: t("flag.rolled"), text: "" };
  const short = pendingText(position);
  const isChallenge = phase.kind === "variable" || phase.kind === "deploy";
  const text = isChallenge ? t(`pending.${phase.kind}.for`, { challenge: challengeName(position) }) : short;
  const pending = { text, short };
  if (position.mode === "coop" && actor === "operators") return { flag: t("flag.team"), ...pending };
  if (actor === "chance" || actor === null) return { flag: t("flag.chance"), ...pending };
  return { flag: t.rich(phase.kind === "aim" ? "flag.aiming" : "flag.choosing", { name: names[actor] }), ...pending };
}
