import { likenessOf } from "../common/handles.ts";
import { isId } from "../common/keys.ts";
import { Refused } from "../common/refused.ts";
import type { Jobs } from "../jobs/jobs.ts";
import { required, type Query } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { playerCalled, requireFreeHandle } from "./naming.ts";
import { newReadableSecret, Passwords } from "./passwords.ts";
import * as rows from "./rows.ts";
import { endOtherSessions } from "./sessions.ts";
import type { Errand } from "./settling.ts";
import type { PlayerRow } from "./tables.ts";

/** What a host may do to a player, named by handle or id. It changes no match itself: it leaves the server a job. */
export class Admin {
  readonly #store: Store;
  readonly #jobs: Jobs;

  constructor(store: Store, jobs: Jobs) {
    this.#store = store;
    this.#jobs = jobs;
  }

  /** Gives the new password. Every device is signed out, and the recovery code is void, since a thief may have made it. */
  async resetPassword(who: string): Promise<string> {
    const { id, password_hash: before } = await this.#registered(who);
    const password = newReadableSecret();
    const password_hash = await new Passwords().hash(password);
    const reset = rows.setSecrets({ id, before, password_hash, recovery_hash: null, spent_recovery_hash: null });
    await this.#commit(id, "secure-player", required(reset), endOtherSessions({ id: "", player_id: id }));
    return password;
  }

  async rename(who: string, handle: string): Promise<void> {
    const { id } = await this.#registered(who);
    await requireFreeHandle(this.#store, handle, id);
    await this.#commit(id, "settle-player", required(rows.rename({ id, handle, likeness: likenessOf(handle) })));
  }

  /** Their sessions stay, so that each device can be told why it is turned away. */
  async setBanned(who: string, banned: boolean): Promise<void> {
    const { id } = await this.#find(who);
    await this.#commit(id, banned ? "secure-player" : "settle-player", rows.setBanned({ id, banned: Number(banned) }));
  }

  async #find(who: string): Promise<PlayerRow> {
    const player = isId(who)
      ? (await this.#store.read(rows.byId({ id: who })))[0]
      : await playerCalled(this.#store, who);
    if (!player) throw new Refused(404, { kind: "no-such-player" });
    return player;
  }

  async #registered(who: string): Promise<PlayerRow> {
    const player = await this.#find(who);
    if (!player.handle) throw new Error("That player is a guest, and has no handle or password.");
    return player;
  }

  async #commit(key: string, kind: Errand["kind"], ...queries: Query[]): Promise<void> {
    if (!(await this.#jobs.writeWith(queries, [{ kind, key, dueAt: 0 }])))
      throw new Error("That player has just changed. Try again.");
  }
}
