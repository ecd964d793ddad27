import type { NetworkInterfaceInfo } from "node:os";

export type Interfaces = Readonly<
  Partial<Record<string, readonly Pick<NetworkInterfaceInfo, "address" | "family" | "internal">[]>>
>;

const VIRTUAL_INTERFACE =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|VMware|VirtualBox|utun|tun|tap|wg|tailscale|zt)/i;
const PRIVATE_ADDRESS = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;

/** The address that a phone on the same network most likely reaches: not a container's or a VPN's, and a private one first. */
export function lanAddress(interfaces: Interfaces): string | null {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ address, family, internal }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
      .map(({ address }) => ({
        address,
        rank: (VIRTUAL_INTERFACE.test(name) ? 2 : 0) + (PRIVATE_ADDRESS.test(address) ? 0 : 1),
      })),
  );
  return candidates.toSorted((a, b) => a.rank - b.rank)[0]?.address ?? null;
}
