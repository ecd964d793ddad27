import { createSocket } from "node:dgram";
import { once } from "node:events";
import { onTestFinished } from "vitest";

const HEADER_BYTES = 12;
const [IPV4, NO_SUCH_NAME] = [1, 3];

function answerTo(query, addresses) {
  const labels = [];
  let at = HEADER_BYTES;
  for (; query[at] > 0; at += query[at] + 1) labels.push(query.toString("ascii", at + 1, at + 1 + query[at]));
  const address = addresses.get(labels.join("."));
  const found = address !== undefined && query.readUInt16BE(at + 1) === IPV4;
  const header = [query[0], query[1], 0x81, 0x80 + (address ? 0 : NO_SUCH_NAME), 0, 1, 0, found ? 1 : 0, 0, 0, 0, 0];
  // The question's name, an IPv4 address on the internet, Docker's lifetime of 600 s, and four bytes.
  const record = found ? [0xc0, HEADER_BYTES, 0, IPV4, 0, 1, 0, 0, 2, 88, 0, 4, ...address.split(".").map(Number)] : [];
  return Buffer.from([...header, ...query.subarray(HEADER_BYTES, at + 5), ...record]);
}

/** Stands in for Docker's name server, which knows a container only while it runs. A test edits `addresses`. */
export async function startNameServer() {
  const addresses = new Map();
  const socket = createSocket("udp4");
  socket.on("message", (query, { port, address }) => socket.send(answerTo(query, addresses), port, address));
  await once(socket.bind(0, "127.0.0.1"), "listening");
  onTestFinished(() => void socket.close());
  return { port: socket.address().port, addresses };
}
