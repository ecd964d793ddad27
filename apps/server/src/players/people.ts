import { cleanText, NAME_LENGTH } from "@hvt/protocol";
import { GUEST_SUFFIX } from "@hvt/text";
import { likenessOf } from "../common/handles.ts";
import type { Caller, People } from "../common/people.ts";
import { Refused } from "../common/refused.ts";
import type { Store } from "../store/store.ts";
import { blocksOf } from "./blocks.ts";
import { byLikeness } from "./rows.ts";
import type { Session, Sessions } from "./sessions.ts";

export function callerIn({ id, player }: Session): Caller {
  return { playerId: player.id, sessionId: id, handle: player.handle };
}

export function peopleOf(sessions: Sessions, store: Store): People {
  return {
    async callerOf(request) {
      const session = await sessions.live(request);
      return session && callerIn(session);
    },

    requireCaller: async (request) => callerIn(await sessions.require(request)),

    async nameFor(typed, caller) {
      const name = cleanText(typed, NAME_LENGTH);
      const [holder] = await store.read(byLikeness({ likeness: likenessOf(name) }));
      if (!holder || holder.id === caller?.playerId) return name;
      return caller?.handle ?? cleanText(name, NAME_LENGTH - GUEST_SUFFIX.length) + GUEST_SUFFIX;
    },

    blocksOf: (playerId) => blocksOf(store, playerId),

    async requireNoBlock([first, ...others]) {
      if (!first || !others.some(Boolean)) return;
      const { blocked, blockers } = await blocksOf(store, first);
      if ([...blocked, ...blockers].some((id) => others.includes(id))) throw new Refused(403, { kind: "kept-apart" });
    },
  };
}
