import type { NamedCard, RuleReason } from "@hvt/rules";
import { rewordName } from "./cards/texts.ts";
import { wordedFaces } from "./cards/worded-faces.ts";
import { deckFaultsText } from "./deck-faults.ts";
import { DIFFICULTY_NAMES } from "./names.ts";
import { listText, namesText } from "./translation/formats.ts";
import { givenText, quote, wantedText } from "./wanted.ts";
import { hasValues, word, type WithValues, type Wording } from "./wording.ts";
import { t } from "./words/ruleRefusals.ts";

const withName = <Card extends NamedCard>(card: Card) => ({ ...card, name: rewordName(card, wordedFaces) });

const WITH_VALUES: Wording<WithValues<RuleReason>> = {
  "missing-field": ({ field, wanted }) => t("missing-field", { field, wanted: wantedText(wanted) }),
  "wrong-field": ({ field, wanted, given }) =>
    t("wrong-field", { field, wanted: wantedText(wanted), given: givenText(given) }),
  "message-not-object": ({ message, fields }) =>
    t("message-not-object", { message, fields: listText(fields.map(quote)) }),
  "wrong-chat-message": ({ phrases }) => t("wrong-chat-message", { phrases: namesText(phrases) }),
  "missing-card": (values) => t("missing-card", values),
  "unknown-card": (values) => t("unknown-card", { ...values, given: givenText(values.given) }),
  "unknown-step": (values) => t("unknown-step", { ...values, given: givenText(values.given) }),
  "unknown-option": ({ given, options }) => t("unknown-option", { given, options: namesText(options) }),
  "out-of-order": (values) => t("out-of-order", values),
  "challenge-unnamed": (values) => t("challenge-unnamed", values),
  "variable-spent": (values) => t("variable-spent", values),
  "not-on-shortlist": (values) => t("not-on-shortlist", values),
  "target-twice": (values) => t("target-twice", values),
  "shortlist-size": (values) => t("shortlist-size", values),
  "no-coop": (values) => t("no-coop", { ...values, difficulty: DIFFICULTY_NAMES[values.difficulty] }),
  "roster-too-small": (values) => t("roster-too-small", values),
  "team-size": (values) => t("team-size", { ...values, difficulty: DIFFICULTY_NAMES[values.difficulty] }),
  "draw-size": (values) => t("draw-size", values),
  "gauntlet-size": (values) => t("gauntlet-size", values),
  "not-in-roster": (values) => t("not-in-roster", withName(values)),
  "not-in-team": (values) => t("not-in-team", withName(values)),
  "operator-twice": (values) => t("operator-twice", withName(values)),
  "challenge-twice": (values) => t("challenge-twice", withName(values)),
  "not-in-hand": (values) => t("not-in-hand", withName(values)),
  "others-must-deploy": ({ operators }) =>
    t("others-must-deploy", { names: listText(operators.map((card) => withName(card).name)), count: operators.length }),
  "operator-kia": (values) => t("operator-kia", withName(values)),
  "already-acted": (values) => t("already-acted", withName(values)),
  "not-wounded": (values) => t("not-wounded", withName(values)),
  "already-kia": (values) => t("already-kia", withName(values)),
  "wounded-last-resort": (values) => t("wounded-last-resort", withName(values)),
  "not-a-medic": (values) => t("not-a-medic", withName(values)),
  "no-heals-left": (values) => t("no-heals-left", withName(values)),
  "already-healed": (values) => t("already-healed", withName(values)),
  "deck-too-complex": (values) => t("deck-too-complex", values),
  "deck-too-large": (values) => t("deck-too-large", values),
  "newer-deck": (values) => t("newer-deck", values),
  "bad-deck": ({ faults }) => deckFaultsText(faults),
  "file-too-large": (values) => t("file-too-large", values),
  "file-too-complex": (values) => t("file-too-complex", values),
  "file-not-json": (values) => t("file-not-json", values),
  "newer-format": (values) => t("newer-format", values),
  "wrong-format": (values) => t("wrong-format", { ...values, given: givenText(values.given) }),
  "carried-past-set-up": (values) => t("carried-past-set-up", values),
  "illegal-step": ({ step, reason }) => t("illegal-step", { step, why: ruleRefusalText(reason) }),
  "forged-step": (values) => t("forged-step", values),
  "leg-not-duel": (values) => t("leg-not-duel", values),
  "leg-called-off": (values) => t("leg-called-off", values),
  "leg-unfinished": (values) => t("leg-unfinished", values),
  "legs-differ": (values) => t("legs-differ", values),
};

export function isRuleReason(reason: { readonly kind?: string }): reason is RuleReason {
  const { kind = "" } = reason;
  return Object.hasOwn(WITH_VALUES, kind) || t.has(`kind.${kind}`);
}

export function ruleRefusalText(reason: RuleReason): string {
  return hasValues<RuleReason>(WITH_VALUES, reason)
    ? word<WithValues<RuleReason>>(WITH_VALUES, reason)
    : t(`kind.${reason.kind}`);
}
