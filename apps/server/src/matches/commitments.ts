import { COMMITMENT_MINUTES } from "@hvt/protocol";
import { commitmentTo } from "@hvt/rules";
import { newSecret } from "../common/keys.ts";
import { Refused } from "../common/refused.ts";
import { MINUTE } from "../common/time.ts";
import { prepared, required, type Query } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { db, type CommitmentRow } from "./tables.ts";

const insert = prepared(({ commitment, secret, expires_at }: CommitmentRow) =>
  db.insertInto("commitments").values({ commitment, secret, expires_at }),
);
const select = prepared(({ commitment, now }: { commitment: string; now: number }) =>
  db.selectFrom("commitments").select("secret").where("commitment", "=", commitment).where("expires_at", ">", now),
);
const remove = prepared(({ commitment }: { commitment: string }) =>
  db.deleteFrom("commitments").where("commitment", "=", commitment),
);

/** Binds the server to a secret before it has seen any seed. */
export async function issueCommitment(store: Store, now: number): Promise<string> {
  const secret = newSecret();
  const commitment = commitmentTo(secret);
  await store.write([insert({ commitment, secret, expires_at: now + COMMITMENT_MINUTES * MINUTE })]);
  return commitment;
}

export interface Secret {
  readonly secret: string;
  /** Write these with whatever takes the secret, so that only one thing ever does. */
  readonly spending: readonly Query[];
}

/** The secret behind a commitment, or a fresh one for a host who named none. `null` if it is unknown, spent or old. */
export async function secretFor(store: Store, commitment: string | undefined, now: number): Promise<Secret | null> {
  if (commitment === undefined) return { secret: newSecret(), spending: [] };
  const [row] = await store.read(select({ commitment, now }));
  return row ? { secret: row.secret, spending: [required(remove({ commitment }))] } : null;
}

export function commitmentSpent(): Refused {
  return new Refused(409, { kind: "commitment-spent", values: { minutes: COMMITMENT_MINUTES } });
}
