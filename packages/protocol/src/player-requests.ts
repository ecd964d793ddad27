import { because, listOf, mustBe } from "@hvt/rules";
import { z } from "zod";

const body = because({ kind: "body-not-object" });
const text = (field: string) => z.string(mustBe(field, "text"));
const [handle, password] = [text("handle"), text("password")];

export const playerShape = z.object({ name: text("name") }, body);

export const credentialsShape = z.object({ handle, password }, body);
export type Credentials = z.input<typeof credentialsShape>;

/** `password` is the new one. */
export const recoverShape = z.object({ handle, code: text("code"), password }, body);
export type RecoverRequest = z.input<typeof recoverShape>;

export const passwordShape = z.object({ password, newPassword: text("newPassword") }, body);
export type PasswordRequest = z.input<typeof passwordShape>;

const seat = z.object({ id: text("id"), token: text("token") }, mustBe("seats", "held-seats"));
export const claimShape = z.object({ seats: listOf(seat, mustBe("seats", "held-seats")) }, body);
export type ClaimRequest = z.input<typeof claimShape>;
