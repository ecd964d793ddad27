import { generateVAPIDKeys, type VapidKeys } from "web-push";
import { prepared } from "../store/query.ts";
import type { Store } from "../store/store.ts";
import { db } from "./tables.ts";

const select = prepared(() =>
  db.selectFrom("push_keys").select(["public_key as publicKey", "private_key as privateKey"]),
)({});
const insert = prepared(({ publicKey, privateKey }: VapidKeys) =>
  db
    .insertInto("push_keys")
    .values({ id: 1, public_key: publicKey, private_key: privateKey })
    .onConflict((conflict) => conflict.doNothing()),
);

/** Makes the keys if there are none. Of two processes that start together, both go on with the pair that was written first. */
export async function storedKeys(store: Store): Promise<VapidKeys> {
  const [keys] = await store.read(select);
  if (keys) return keys;
  await store.write([insert(generateVAPIDKeys())]);
  return storedKeys(store);
}
