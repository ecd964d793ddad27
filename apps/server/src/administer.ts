import { refusalText } from "@hvt/text";
import { createLog } from "./common/log.ts";
import { Refused } from "./common/refused.ts";
import { realTime } from "./common/timers.ts";
import { Jobs } from "./jobs/jobs.ts";
import { visitDatabase, type DatabasePlace } from "./open-database.ts";
import { Admin } from "./players/admin.ts";
import { byId } from "./players/rows.ts";
import { Store } from "./store/store.ts";

/** Does a host's work on the players. The server does what follows from it, at once or when it next starts. */
export async function administer<Result>(
  place: DatabasePlace,
  work: (admin: Admin) => Promise<Result>,
): Promise<Result> {
  const log = createLog();
  const store = new Store(await visitDatabase(place, log, byId({ id: "" })), log);
  try {
    return await work(new Admin(store, new Jobs({ store, time: realTime, log, shared: true })));
  } catch (error) {
    throw error instanceof Refused ? new Error(refusalText(error.reason), { cause: error }) : error;
  } finally {
    await store.close();
  }
}
