import { DELETED_NAME } from "@hvt/text";
import { indexOf, withdraw } from "./entrants.ts";
import { identityAt } from "./series.ts";
import { withEntrant, type Tournament } from "./tournament.ts";

/** They are paired no more. A tournament that is over stays as it ended. */
export function removePlayer(tournament: Tournament, player: string, status: "left" | "dropped"): Tournament {
  const index = indexOf(tournament, player);
  return index < 0 || tournament.over ? tournament : withdraw(tournament, index, status);
}

/** A guest has signed in. If the account has an entry of its own, that one goes on and the guest's leaves. */
export function mergePlayer(tournament: Tournament, from: string, to: string): Tournament {
  const owned = tournament.organiserId === from ? { ...tournament, organiserId: to } : tournament;
  const index = indexOf(owned, from);
  if (index < 0) return owned;
  return indexOf(owned, to) < 0 ? withEntrant(owned, index, { player: to }) : removePlayer(owned, from, "left");
}

/** The host has given a new handle to the player who has this seat, so the name that they checked in with goes too. */
export function renameAt(tournament: Tournament, series: string, identity: string, handle: string): Tournament {
  const table = tournament.rounds.flat().find((each) => each.series === series);
  const index = table?.seats.find((_, seat) => identityAt(series, seat) === identity) ?? -1;
  const isNews = handle !== DELETED_NAME && index >= 0 && tournament.entrants[index]?.handle !== handle;
  return isNews ? withEntrant(tournament, index, { name: handle, handle }) : tournament;
}

/** Their results stay, with no name. A tournament with no organiser runs on by itself, or ends if it has not begun. */
export function forgetPlayer(tournament: Tournament, player: string): Tournament {
  const gone = removePlayer(tournament, player, "left");
  const blanked = withEntrant(gone, indexOf(gone, player), { name: DELETED_NAME, handle: null });
  if (blanked.organiserId !== player) return blanked;
  const endedEarly = blanked.endedEarly || blanked.rounds.length === 0;
  return { ...blanked, organiserId: null, auto: true, latecomers: "admit", endedEarly };
}
