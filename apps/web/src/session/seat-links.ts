import { browserStorage } from "../device/storage.ts";
import { attempt } from "./attempt.ts";
import { draftKey, heldMatch, holdSeat, type HeldSeat } from "./seats.ts";
import { api } from "./server.ts";

/** All of it stands after the "#", which is never sent to a server, so it reaches no log and no link preview. */
function seatPath(id: string, secret: string, details: Record<string, string> = {}): string {
  const draft = browserStorage.get(draftKey(id));
  const rest = new URLSearchParams({ ...details, ...(Array.isArray(draft) && { draft: draft.join("_") }) }).toString();
  // Chat apps leave a last "_" out of a link, and the draft's empty last slots need none.
  return `/t/${id}#${secret}${rest && `&${rest.replace(/_+$/, "")}`}`;
}

/** A link that gives another device this seat once, along with the unfinished draft. */
export function ticketPath(id: string, ticket: string): string {
  return seatPath(id, ticket);
}

/** A link that holds the seat's own token, and so works for as long as the seat lasts. */
export function restoringPath(id: string, { seat, token }: HeldSeat): string {
  return seatPath(id, token, { seat: String(seat), code: heldMatch(id)?.code ?? "" });
}

async function restore(id: string, held: HeldSeat, code: string | null): Promise<void> {
  await api.record(id, held.token);
  holdSeat(id, held, code);
}

function redeem(id: string, ticket: string): Promise<string> {
  return attempt(
    { storage: browserStorage, name: `redeem.${id}`, order: ticket },
    () => null,
    async (key) => {
      const { id: leg, seat, token, code } = await api.redeem(id, ticket, key);
      holdSeat(leg, { seat, token }, code);
      return leg;
    },
  );
}

/** Takes the seat behind either kind of link, and gives the id of its match: by now, that may be the second leg. */
export async function takeLinkedSeat(id: string, fragment: string): Promise<string> {
  const [, secret = "", rest] = /^#?([\w-]*)([\w&=-]*)/.exec(fragment) ?? [];
  const details = new URLSearchParams(rest);
  const [seat, draft] = [details.get("seat"), details.get("draft")];
  const held = seat === null ? await redeem(id, secret) : id;
  if (seat !== null) await restore(id, { seat: Number(seat), token: secret }, details.get("code") || null);
  if (draft)
    browserStorage.set(
      draftKey(id),
      draft.split("_").map((card) => card || null),
    );
  return held;
}
