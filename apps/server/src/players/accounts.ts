import type { Credentials, PasswordRequest, RecoverRequest } from "@hvt/protocol";
import type { Request, Response } from "express";
import { likenessOf } from "../common/handles.ts";
import { Refused } from "../common/refused.ts";
import { required, type Query } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { setCookie } from "./cookies.ts";
import type { Guesses } from "./guesses.ts";
import { hasHandle, playerCalled, requireFreeHandle } from "./naming.ts";
import { hashRecoveryCode, newReadableSecret, requireGoodPassword, type Passwords } from "./passwords.ts";
import * as rows from "./rows.ts";
import { endOtherSessions, endSession, type Session, type Sessions } from "./sessions.ts";
import type { Errand, Settling } from "./settling.ts";
import type { PlayerRow } from "./tables.ts";

export interface AccountParts {
  readonly store: Store;
  readonly sessions: Sessions;
  readonly passwords: Passwords;
  readonly guesses: Guesses;
  readonly settling: Settling;
}

/** All that takes a password or a recovery code. */
export class Accounts {
  readonly #parts: AccountParts;

  constructor(parts: AccountParts) {
    this.#parts = parts;
  }

  /** Gives the recovery code. A registered player who sends their own handle and password gets a new one. */
  async register(response: Response, session: Session, { handle, password }: Credentials): Promise<string> {
    const { store, passwords, guesses, settling } = this.#parts;
    const { player } = session;
    const { id } = player;
    const code = newReadableSecret();
    const recovery_hash = hashRecoveryCode(code);
    await requireFreeHandle(store, handle, id);
    if (player.handle) {
      if (!hasHandle(player, handle)) throw new Refused(409, { kind: "already-registered" });
      await this.#requirePassword(response.req, session, password);
      if (await store.write([required(rows.setSecrets({ ...player, recovery_hash, before: player.password_hash }))]))
        return code;
      throw new Refused(403, { kind: "wrong-password" });
    }
    requireGoodPassword(password);
    const row = {
      id,
      handle,
      likeness: likenessOf(handle),
      recovery_hash,
      password_hash: await passwords.hash(password),
    };
    const write = () => settling.commit([required(rows.register(row))], [{ kind: "settle-player", key: id }]);
    // On PostgreSQL, the loser of a dead heat for one handle meets the unique index.
    const landed = await write().catch(async (error: unknown) => {
      await requireFreeHandle(store, handle, id);
      throw error;
    });
    if (!landed) {
      await requireFreeHandle(store, handle, id);
      throw new Refused(409, { kind: "already-registered" });
    }
    await guesses.remember(response, id);
    return code;
  }

  async signIn(response: Response, { handle, password }: Credentials): Promise<PlayerRow> {
    const { store, passwords, guesses } = this.#parts;
    const player = await playerCalled(store, handle);
    const isRight = () => passwords.matches(password, player?.password_hash);
    const wrong = new Refused(401, { kind: "wrong-credentials" });
    if (
      !(await guesses.atSignIn(response.req, player?.id ?? `@${likenessOf(handle).slice(0, 40)}`, isRight)) ||
      !player
    )
      throw wrong;
    // It writes what is there already, to fail if the password has changed while this one was checked.
    const proof = rows.setPassword({ ...player, before: player.password_hash });
    if (!(await this.#enter(response, player, proof, "beside-others"))) throw wrong;
    return player;
  }

  /** Sets a new password, signs in here and out everywhere else, and gives the next recovery code. */
  async recover(response: Response, { handle, code, password }: RecoverRequest): Promise<string> {
    const { store, passwords, guesses } = this.#parts;
    requireGoodPassword(password);
    const [player, given] = [await playerCalled(store, handle), hashRecoveryCode(code)];
    if (!(await guesses.atRecovery(response.req, player?.recovery_hash === given)) || !player)
      throw new Refused(401, {
        kind: player?.spent_recovery_hash === given ? "recovery-code-used" : "wrong-recovery-code",
      });
    const next = newReadableSecret();
    const proof = rows.setSecrets({
      id: player.id,
      before: player.password_hash,
      password_hash: await passwords.hash(password),
      recovery_hash: hashRecoveryCode(next),
      spent_recovery_hash: given,
    });
    if (!(await this.#enter(response, player, proof, "alone"))) throw new Refused(401, { kind: "recovery-code-used" });
    return next;
  }

  /** It signs every other device out. */
  async changePassword(request: Request, session: Session, { password, newPassword }: PasswordRequest): Promise<void> {
    const { passwords, settling } = this.#parts;
    const { id, password_hash: before } = session.player;
    requireGoodPassword(newPassword);
    await this.#requirePassword(request, session, password);
    const change = required(rows.setPassword({ id, before, password_hash: await passwords.hash(newPassword) }));
    const queries = [change, endOtherSessions({ id: session.id, player_id: id })];
    if (!(await settling.commit(queries, [{ kind: "secure-player", key: id }])))
      throw new Refused(403, { kind: "wrong-password" });
  }

  async #requirePassword(request: Request, { id, player }: Session, password: string): Promise<void> {
    const { passwords, guesses } = this.#parts;
    if (!player.password_hash) throw new Refused(409, { kind: "not-registered" });
    if (!(await guesses.inSession(request, id, () => passwords.matches(password, player.password_hash))))
      throw new Refused(403, { kind: "wrong-password" });
  }

  /** A guest on this device becomes the player, seats and all. Anyone else who was signed in on it is signed out. */
  async #enter(response: Response, player: PlayerRow, proof: Query, how: "alone" | "beside-others"): Promise<boolean> {
    const { sessions, guesses, settling } = this.#parts;
    if (player.banned) throw new Refused(403, { kind: "banned" });
    const before = await sessions.find(response.req);
    const guest = before && !before.player.handle && !before.player.banned ? before.player : null;
    const kept = guest || before?.player.id === player.id ? before : null;
    const { id, secret, query } = sessions.opening(response.req, player.id, kept?.id);
    const ending =
      how === "alone" ? [endOtherSessions({ id, player_id: player.id })] : await sessions.makingRoom(player.id, id);
    const queries = [required(proof), ...ending, query];
    const errands: Errand[] = [];
    if (guest) errands.push({ kind: "merge-player", key: `${guest.id}:${player.id}` });
    if (ending.length > 0) errands.push({ kind: how === "alone" ? "secure-player" : "settle-player", key: player.id });
    if (before && !kept) {
      queries.push(endSession({ id: before.id, player_id: before.player.id }));
      errands.push({ kind: "settle-player", key: before.player.id });
    }
    if (!(await settling.commit(queries, errands))) return false;
    setCookie(response, "hvt_session", secret);
    await guesses.remember(response, player.id);
    return true;
  }
}
