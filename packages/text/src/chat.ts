import type { Phrase } from "@hvt/protocol";

export const PHRASES: Record<Phrase, string> = {
  hello: "Hello!",
  luck: "Good luck",
  nice: "Nice one",
  ouch: "Ouch",
  dice: "Those dice!",
  thinking: "Let me think",
  thanks: "Thanks",
  gg: "Good game",
};

export function spectatorName(number: number): string {
  return `Spectator ${number}`;
}
