import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A loopback relay to this port. It counts a round trip each time that a client speaks after it was answered. */
export async function countingRelay(port) {
  let roundTrips = 0;
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ port, host: "127.0.0.1", noDelay: true });
    let answered = true;
    client.on("data", () => {
      if (answered) roundTrips++;
      answered = false;
    });
    upstream.on("data", () => (answered = true));
    client.on("error", () => upstream.destroy()).pipe(upstream);
    upstream.on("error", () => client.destroy()).pipe(client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: server.address().port, roundTrips: () => roundTrips, [Symbol.dispose]: () => server.close() };
}
