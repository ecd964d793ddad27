const LOOPBACK = /^(localhost|.*\.localhost|127\.\d+\.\d+\.\d+|0\.0\.0\.0|\[::1?\])$/;

export function isOnlyHere(link: string): boolean {
  return LOOPBACK.test(new URL(link).hostname);
}

export const ONLY_HERE =
  "This link works only on this machine. For friends on your network, start the server with --lan (from its source: npm run lan).";
