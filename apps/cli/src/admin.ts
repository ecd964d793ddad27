import { administer } from "@hvt/server";
import { databaseUrlIn } from "./serve-services.ts";

export interface AdminFlags {
  readonly data?: string;
}

/** The same database that `hvt serve` would open. */
function placeOf({ data }: AdminFlags) {
  const variable = (name: string) => process.env[name]?.trim() || undefined;
  return { dataDir: data ?? variable("DATA_DIR") ?? "data", databaseUrl: databaseUrlIn(variable) };
}

export async function resetPassword(player: string, flags: AdminFlags): Promise<void> {
  const password = await administer(placeOf(flags), (admin) => admin.resetPassword(player));
  console.log(
    `${player} is signed out everywhere, and their recovery code is void. Their new password is:\n${password}`,
  );
}

export async function rename(player: string, handle: string, flags: AdminFlags): Promise<void> {
  await administer(placeOf(flags), (admin) => admin.rename(player, handle));
  console.log(`${player} is now ${handle}, and signs in with that handle.`);
}

export async function setBanned(player: string, banned: boolean, flags: AdminFlags): Promise<void> {
  await administer(placeOf(flags), (admin) => admin.setBanned(player, banned));
  console.log(banned ? `${player} is banned.` : `${player} is not banned.`);
}
