import { prepared } from "../store/query.ts";
import { db, type PlayerRow } from "./tables.ts";

type With<Column extends keyof PlayerRow> = Pick<PlayerRow, "id" | Column>;

const update = (id: string) => db.updateTable("players").where("id", "=", id);

export const byLikeness = prepared(({ likeness }: { likeness: string }) =>
  db.selectFrom("players").selectAll().where("likeness", "=", likeness),
);
export const insertGuest = prepared(({ id, name, created_at, sweep_at }: With<"name" | "created_at" | "sweep_at">) =>
  db.insertInto("players").values({ id, name, banned: 0, created_at, sweep_at }),
);
export const setName = prepared(({ id, name }: With<"name">) => update(id).set({ name }));
export const byId = prepared(({ id }: { id: string }) => db.selectFrom("players").selectAll().where("id", "=", id));
export const remove = prepared(({ id }: { id: string }) => db.deleteFrom("players").where("id", "=", id));
export const setBanned = prepared(({ id, banned }: With<"banned">) => update(id).set({ banned }));
export const setSweepAt = prepared(({ id, sweep_at }: With<"sweep_at">) => update(id).set({ sweep_at }));

type Naming = Record<"id" | "handle" | "likeness", string>;

/** It changes no row if someone else has a handle like this one. */
const naming = ({ id, handle, likeness }: Naming) =>
  update(id)
    .set({ handle, likeness })
    .where((is) =>
      is.not(
        is.exists(
          db
            .selectFrom("players as other")
            .select("other.id")
            .where("other.likeness", "=", likeness)
            .where("other.id", "<>", id),
        ),
      ),
    );

export const register = prepared((row: Naming & With<"password_hash" | "recovery_hash">) =>
  naming(row)
    .set({ password_hash: row.password_hash, recovery_hash: row.recovery_hash, sweep_at: null })
    .where("handle", "is", null),
);
export const rename = prepared((row: Naming) => naming(row).set({ name: row.handle }));

const unchanged = ({ id, before }: { id: string; before: string | null }) =>
  update(id).where("password_hash", "=", before);

/** Each of these changes no row if the password is no longer `before`. */
export const setPassword = prepared((row: With<"password_hash"> & { before: string | null }) =>
  unchanged(row).set({ password_hash: row.password_hash }),
);
export const setSecrets = prepared(
  (row: With<"password_hash" | "recovery_hash" | "spent_recovery_hash"> & { before: string | null }) =>
    unchanged(row).set({
      password_hash: row.password_hash,
      recovery_hash: row.recovery_hash,
      spent_recovery_hash: row.spent_recovery_hash,
    }),
);
