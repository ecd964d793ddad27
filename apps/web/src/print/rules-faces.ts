import { DECK_LIMITS, DEFAULT_OPTIONS, DIFFICULTY_IDS, type Deck } from "@hvt/rules";
import {
  ARCHETYPE_NAMES,
  attackSteps,
  challengeSteps,
  confrontationIntro,
  confrontationRules,
  deckWords,
  DIFFICULTY_NAMES,
  gauntletRules,
  medicRule,
  overview,
  setUpRules,
  type Rule,
} from "@hvt/text";
import { t } from "@hvt/text/words/print";
import type { Face, Row, Section } from "./faces.ts";

const STANDARD = { options: DEFAULT_OPTIONS };
const [LOWEST, HIGHEST] = DECK_LIMITS.threshold;

const numbered = (steps: readonly Rule[]): Row[] => steps.map(({ text }, index) => ({ text: `${index + 1}. ${text}` }));

function face(id: "set-up" | "gauntlet" | "rolls" | "confrontation", sections: Section[], subtitle = ""): Face {
  return { kind: "rules", id, tab: t("kinds.rules"), title: t(`rules.${id}`), subtitle, sections, flavour: "" };
}

/** The Standard rules, with this deck's difficulty table, as cards to keep beside the game. */
export function rulesFaces(deck: Deck): Face[] {
  const levels = DIFFICULTY_IDS.map((id) => {
    const { operators, hp, shots } = deck.difficulties[id];
    return { term: DIFFICULTY_NAMES[id], value: `${operators} / ${hp} / ${shots}` };
  });
  const scenario = {
    term: t("scenario"),
    text: deck.scenarios.ids.some((id) => deck.scenarios.get(id).changes)
      ? t("rules.scenario.changes", { lowest: LOWEST, highest: HIGHEST })
      : t("rules.scenario"),
  };
  const setUp = [scenario, ...setUpRules(STANDARD).slice(1)];
  const table = { term: t("rules.table"), text: t("rules.table.text") };
  const marks = { term: t("rules.marks"), text: t("rules.marks.text") };
  return [
    face(
      "set-up",

      [{ heading: t("rules.levels"), rows: levels }, { rows: setUp }],
      deck.file ? deckWords(deck.file).name : "",
    ),
    face("gauntlet", [
      { rows: [{ text: overview() }] },
      { rows: numbered(challengeSteps(STANDARD)) },
      { rows: [{ term: ARCHETYPE_NAMES.medic.name, text: medicRule() }, table] },
    ]),
    face("rolls", [{ rows: [...gauntletRules(STANDARD), marks] }]),
    face("confrontation", [
      { rows: [{ text: confrontationIntro() }, ...numbered(attackSteps())] },
      { rows: confrontationRules(STANDARD) },
    ]),
  ];
}
