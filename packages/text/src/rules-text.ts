import { AWAY_SECONDS } from "@hvt/protocol";
import {
  afterWound,
  ATTACK_NEEDS,
  GAUNTLET_LENGTH,
  HAND_SIZE,
  HEAL_NEEDS,
  HEALS_PER_MISSION,
  needsText,
  PROFICIENCY_NEEDS,
  RECOVER_NEEDS,
  SHORTLIST_SIZE,
  TURNS,
  type Level,
  type Mode,
  type Options,
} from "@hvt/rules";
import { t } from "./words/rulesText.ts";

/** What the rules are stated for. With no mode or level, they are stated for all. */
export interface RulesScope {
  readonly mode?: Mode;
  readonly level?: Level;
  readonly options: Options;
}

export interface Rule {
  readonly term?: string;
  readonly text: string;
  /** An option has changed it from Standard. */
  readonly changed?: boolean;
}

export function overview(): string {
  return t("overview", { challenges: GAUNTLET_LENGTH, turns: TURNS });
}

function balancedDraw(level: Level | undefined): Rule {
  const specialists = level?.operators === 4 ? 2 : 1;
  return { term: t("balanced"), text: t("balanced.text", { specialists }), changed: true };
}

/** The first is the scenario's. */
export function setUpRules({ mode, level, options }: RulesScope): Rule[] {
  const { targets, roster } = options;
  const changed = targets === "six";
  const drafted = t("cards.drafted", {
    targets,
    shortlist: SHORTLIST_SIZE,
    hand: HAND_SIZE,
    challenges: GAUNTLET_LENGTH,
  });
  const dealt = t("cards.dealt", { challenges: GAUNTLET_LENGTH });
  return [
    { term: t("scenario"), text: t("scenario.text") },
    { term: t("team"), text: t(`team.${roster}`), changed: roster !== "named" },
    ...(options.balancedDraw ? [balancedDraw(level)] : []),
    ...(mode
      ? [{ term: t("cards"), text: mode === "duel" ? drafted : dealt, changed }]
      : [
          { term: t("cards.duel"), text: drafted, changed },
          { term: t("cards.solo"), text: dealt },
        ]),
  ];
}

export function challengeSteps({ mode, options: { variables } }: RulesScope): Rule[] {
  const picker = mode ? (mode === "duel" ? "player" : "die") : "either";
  return [
    { text: t("step.variable", { picker, variables }), changed: variables === "once" },
    { text: t("step.heal") },
    { text: t("step.deploy") },
  ];
}

export function gauntletRules({ level, options: { woundedDeploy, pressure, criticals } }: RulesScope): Rule[] {
  const { good, ordinary, bad } = PROFICIENCY_NEEDS;
  const hurt = (needs: number) => needsText(afterWound(needs, "wounded"));
  const active = { good: needsText(good), ordinary: needsText(ordinary), bad: needsText(bad) };
  const wounded = { hurtGood: hurt(good), hurtOrdinary: hurt(ordinary), hurtBad: hurt(bad) };
  return [
    { term: t("proficiency"), text: t("proficiency.text", active) },
    { term: t("failure"), text: t("failure.text") },
    {
      term: t("wounded"),
      text: t("wounded.text", { ...active, ...wounded, deploy: woundedDeploy }),
      changed: woundedDeploy !== "last-resort",
    },
    { term: t("pressure"), text: t("pressure.text", { pressure }), changed: pressure !== "single" },
    { term: t("criticals"), text: t(`criticals.${criticals}`), changed: criticals !== "always" },
    ...(level?.operators === 1 ? [] : [{ term: t("everyone"), text: t("everyone.text") }]),
  ];
}

export function medicRule(): string {
  return t("medic", { tries: HEALS_PER_MISSION, needs: needsText(HEAL_NEEDS) });
}

export function confrontationIntro(): string {
  return t("confrontation", { turns: TURNS });
}

export function attackSteps(): Rule[] {
  const others = (["combat", "fallback", "default"] as const).map((basis) => ({
    text: t(`attack.${basis}`, { needs: needsText(ATTACK_NEEDS[basis]) }),
  }));
  return [{ text: t("attack.weak") }, ...others];
}

export function confrontationRules({ level, options: { counterTarget } }: RulesScope): Rule[] {
  return [
    { term: t("hits"), text: level ? t("hits.of", { hp: level.hp }) : t("hits.any") },
    { term: t("recover"), text: t("recover.text", { needs: needsText(RECOVER_NEEDS) }) },
    {
      term: t("counter"),
      // With 0, the message leaves the number of shots unsaid.
      text: t("counter.text", { shots: level?.shots ?? 0, aim: counterTarget }),
      changed: counterTarget !== "random",
    },
    { term: t("winning"), text: t("winning.text", { turns: TURNS }) },
  ];
}

export function coopRule(): string {
  return t("coop", { seconds: AWAY_SECONDS });
}

/** The rulings in force that depart on purpose from the printed rules. */
export function departures({ options }: RulesScope): Rule[] {
  const oneStep = { term: t("departure.pressure"), text: t("departure.pressure.text") };
  return [
    ...(options.pressure === "single" ? [oneStep] : []),
    { term: t(`departure.wounded.${options.woundedDeploy}`), text: t("departure.wounded.text") },
    { term: t("departure.medic"), text: t("departure.medic.text") },
    { term: t("departure.fallback"), text: t("departure.fallback.text") },
  ];
}
