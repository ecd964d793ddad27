import { COMMITMENT_MINUTES } from "@hvt/protocol";
import { commitmentTo } from "@hvt/rules";
import { Refused } from "../refused.ts";
import { MINUTE } from "../time.ts";
import { newSecret } from "./keys.ts";
import type { Parts } from "./parts.ts";

/** Binds the server to a secret before it has seen any seed. */
export async function commit({ store, ledger, time }: Parts): Promise<string> {
  const secret = newSecret();
  const commitment = commitmentTo(secret);
  await ledger.guard(() => store.commitments.add(commitment, secret, time.now() + COMMITMENT_MINUTES * MINUTE));
  return commitment;
}

/** The secret behind a commitment, which is then spent; or a fresh one for a host who named none. */
export async function claimSecret({ store, ledger, time }: Parts, commitment: string | undefined): Promise<string> {
  if (commitment === undefined) return newSecret();
  const secret = await ledger.guard(() => store.commitments.take(commitment, time.now()));
  if (secret) return secret;
  throw new Refused(
    409,
    `That commitment is unknown, used, or more than ${COMMITMENT_MINUTES} minutes old. Ask for a new one.`,
  );
}
