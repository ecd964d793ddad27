import {
  attackRoll,
  deployRoll,
  hardestVariable,
  needsText,
  type ChallengeId,
  type MaybeChallenge,
  type Position,
  type TargetId,
} from "@hvt/rules";
import { callsign } from "../cards/worded-faces.ts";
import { worded } from "../cards/worded.ts";
import { namesText } from "../translation/formats.ts";
import { t } from "../words/why.ts";
import { FURTHER_AHEAD, hits, holding, NOT_ON_ONE_ROLL, sum, type Finding } from "./reason.ts";

const listed = (needs: readonly number[]) => namesText(needs.map(needsText));

export function whyTarget({ deck, team }: Position, played: TargetId, better: TargetId): Finding {
  const [soft, tough] = [deck.targets.get(played), deck.targets.get(better)];
  const attacks = team
    .map((member) => {
      const [easy, hard] = [attackRoll(deck, member, team, played), attackRoll(deck, member, team, better)];
      return { name: callsign(deck, member.id), easy, hard, gap: hits(easy) - hits(hard) };
    })
    .sort((a, b) => b.gap - a.gap);
  const widest = sum(attacks.map(({ gap }) => gap)) > 0 ? attacks[0] : undefined;
  const shots = ({ attacks: profiles }: typeof soft) => profiles.map(({ threshold }) => threshold);
  const names = { soft: soft.surname, tough: tough.surname };
  const facts = holding(
    widest && t("target.hits", { ...names, name: widest.name, faces: hits(widest.easy), other: hits(widest.hard) }),
    sum(shots(tough)) < sum(shots(soft)) &&
      t("target.fires", { ...names, needs: listed(shots(tough)), other: listed(shots(soft)) }),
  );
  const strips = widest && {
    played: { label: t("target.strip", { name: widest.name, target: soft.surname }), roll: widest.easy },
    better: { label: t("target.strip", { name: widest.name, target: tough.surname }), roll: widest.hard },
  };
  return { sentences: facts.length ? facts : [NOT_ON_ONE_ROLL], strips };
}

export function whyDraft(
  position: Position,
  playedCards: readonly MaybeChallenge[],
  betterCards: readonly MaybeChallenge[],
): Finding {
  const { deck, options, team } = position;
  const named = (cards: readonly MaybeChallenge[]) => cards.filter((card) => card !== null);
  const [played, better] = [named(playedCards), named(betterCards)];
  const easiestFirst = (cards: readonly ChallengeId[], others: readonly ChallengeId[]) =>
    cards
      .filter((card) => !others.includes(card))
      .map((card) => ({
        name: worded(deck).challenges.get(card).name,
        needs: team.map((member) => deployRoll(deck, options, member, card, hardestVariable(deck, card)).needs),
      }))
      .sort((a, b) => sum(a.needs) - sum(b.needs));
  const [kept, missed] = [easiestFirst(played, better)[0], easiestFirst(better, played).at(-1)];
  if (!kept || !missed) return { sentences: [t("draft.order"), FURTHER_AHEAD] };

  if (sum(missed.needs) <= sum(kept.needs)) return { sentences: [NOT_ON_ONE_ROLL] };
  return {
    sentences: [
      t("draft.harder", {
        missed: missed.name,
        needs: listed(missed.needs),
        kept: kept.name,
        other: listed(kept.needs),
      }),
    ],
  };
}
