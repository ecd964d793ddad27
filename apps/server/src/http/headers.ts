import type { RequestHandler } from "express";
import helmet from "helmet";

const SELF = ["'self'"];
const NONE = ["'none'"];

/** The site's security headers. A room's socket may be on any of `peerHosts`. */
export function securityHeaders(peerHosts: () => readonly string[]): RequestHandler {
  const sockets = () => peerHosts().flatMap((host) => [`ws://${host}`, `wss://${host}`]);
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: NONE,
        scriptSrc: SELF,
        workerSrc: SELF,
        styleSrc: SELF,
        // The drag-and-drop library adds a <style> element while a card is held.
        styleSrcElem: [...SELF, "'unsafe-inline'"],
        fontSrc: SELF,
        imgSrc: [...SELF, "data:", "blob:"],
        mediaSrc: SELF,
        manifestSrc: SELF,
        connectSrc: [() => [...SELF, ...sockets()].join(" ")],
        baseUri: NONE,
        formAction: SELF,
        frameAncestors: NONE,
      },
    },
    xFrameOptions: { action: "deny" },
    // These need HTTPS, and a game on a LAN has none. Whatever ends TLS can add them.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}
