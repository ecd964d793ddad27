import { Gauntlets } from "@hvt/client";
import { api } from "../session/server.ts";

export const gauntlets = new Gauntlets(api);

/** For `useLoad`: asks again at this interval, while the page is in sight. */
export function every(milliseconds: () => number): () => boolean {
  let askedAt = Date.now();
  return () => {
    const isDue = !document.hidden && Date.now() - askedAt >= milliseconds();
    if (isDue) askedAt = Date.now();
    return isDue;
  };
}
