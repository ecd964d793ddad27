import { Api, MatchConnection } from "@hvt/client";
import { NAMES, SETTINGS } from "./duels.ts";

/** Creates and joins a duel. The function that it returns connects one side, or a spectator. */
export async function openDuel(url, { seeds }) {
  const api = new Api(url);
  const host = await api.create({ ...SETTINGS, name: NAMES.hvt, side: "hvt", seed: seeds[0] });
  const guest = await api.join({ code: host.code, name: NAMES.operators, seed: seeds[1] });
  const tokens = { hvt: host.token, operators: guest.token };

  return (viewer, onRecord) => {
    const onChange = ({ view }) => view && onRecord(view.record);
    const connection = new MatchConnection(api, { id: host.id, token: tokens[viewer], onChange });
    return {
      async move(step) {
        const answer = await connection.move(step);
        if (!answer.ok) throw new Error(answer.error);
      },
      close: () => connection.close(),
    };
  };
}
