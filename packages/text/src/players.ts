import { BOT_NAMES, STRENGTHS } from "@hvt/protocol";
import { t } from "./words/madeUpNames.ts";

// These names are stored and sent in English. `shownName` words them for their reader.

/** What stands in a match in place of the name of a player who has deleted themselves. */
export const DELETED_NAME = "Deleted player";

/** On a board or a gauntlet, the name of someone who gave none. */
export const NAMELESS = "Anonymous";

/** Follows a name that could be taken for a registered player's handle. */
export const GUEST_SUFFIX = " (guest)";

export function spectatorName(number: number): string {
  return `Spectator ${number}`;
}

export function botName(strength: keyof typeof BOT_NAMES): string {
  return t(`bot.${strength}`);
}

/** A name that the server made up, in the language in use. Any other name stays as it is. */
export function shownName(name: string): string {
  if (name === DELETED_NAME) return t("deleted");
  if (name === NAMELESS) return t("nameless");
  if (name.endsWith(GUEST_SUFFIX)) return t("guest", { name: name.slice(0, -GUEST_SUFFIX.length) });
  const [, role, number] = /^(Player|Spectator) (\d+)$/.exec(name) ?? [];
  if (number) return t(role === "Player" ? "player" : "spectator", { number });
  const strength = STRENGTHS.find((each) => BOT_NAMES[each] === name);
  return strength ? botName(strength) : name;
}
