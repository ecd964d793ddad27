import { reloadIfUpgraded } from "../device/upgrade.ts";

/** Rejects if the worker cannot be loaded, as when an upgrade has replaced its file. It never resolves. */
export function loadFailure(worker: Worker): Promise<never> {
  return new Promise((_, reject) => {
    worker.addEventListener("error", () => {
      void reloadIfUpgraded();
      reject(new Error("The solver could not be loaded."));
    });
  });
}
