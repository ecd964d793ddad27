import { randomBytes, randomInt, scrypt, timingSafeEqual } from "node:crypto";
import { CODE_ALPHABET, PASSWORD_LENGTH } from "@hvt/protocol";
import { pick } from "@hvt/rules";
import pLimit from "p-limit";
import { hashToken } from "../common/hashes.ts";
import { Refused } from "../common/refused.ts";

export interface ScryptCost {
  readonly N: number;
  readonly r: number;
  readonly p: number;
}

/** As OWASP's Password Storage Cheat Sheet has it. One hash takes 128 MB. */
const OWASP_COST: ScryptCost = { N: 2 ** 17, r: 8, p: 1 };
const MEMORY_BYTES = 256 * 1024 * 1024;
/** This also leaves two of Node's four worker threads for files and compression. */
const AT_ONCE = 2;
const MOST_WAITING = 100;
const SALT_BYTES = 16;
const KEY_BYTES = 32;

export function requireGoodPassword(password: string): void {
  const { length } = Array.from(password);
  if (length < PASSWORD_LENGTH.least || length > PASSWORD_LENGTH.most)
    throw new Refused(400, { kind: "password-length", values: PASSWORD_LENGTH });
}

/** Five groups of four characters: 99 bits, which is too many to guess even against a fast hash. */
export function newReadableSecret(): string {
  const group = () => Array.from({ length: 4 }, () => pick(Array.from(CODE_ALPHABET), randomInt)).join("");
  return Array.from({ length: 5 }, group).join("-");
}

export function hashRecoveryCode(typed: string): string {
  return hashToken(typed.toUpperCase().replace(/[^A-Z\d]/g, ""));
}

/** A stored hash names its own cost, so that the cost can be raised later. */
export class Passwords {
  readonly #cost: ScryptCost;
  readonly #inTurn = pLimit(AT_ONCE);

  constructor(cost = OWASP_COST) {
    this.#cost = cost;
  }

  async hash(password: string): Promise<string> {
    const [salt, { N, r, p }] = [randomBytes(SALT_BYTES).toString("hex"), this.#cost];
    return ["scrypt", N, r, p, salt, (await this.#derive(password, salt, this.#cost)).toString("hex")].join("$");
  }

  /** With no stored hash it does the same work, so that the time taken says nothing. */
  async matches(password: string, stored: string | null | undefined): Promise<boolean> {
    if (!stored) return this.hash(password).then(() => false);
    const [, N, r, p, salt = "", key = ""] = stored.split("$");
    const derived = await this.#derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
    return timingSafeEqual(derived, Buffer.from(key, "hex"));
  }

  #derive(password: string, salt: string, cost: ScryptCost): Promise<Buffer> {
    if (this.#inTurn.pendingCount >= MOST_WAITING) throw new Refused(503, { kind: "passwords-busy" });
    const options = { ...cost, maxmem: MEMORY_BYTES };
    // Keyboards differ in how they compose an accented letter.
    const text = password.normalize("NFKC");
    return this.#inTurn(
      () =>
        new Promise<Buffer>((resolve, reject) => {
          scrypt(text, salt, KEY_BYTES, options, (error, key) => (error ? reject(error) : resolve(key)));
        }),
    );
  }
}
