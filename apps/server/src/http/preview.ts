import { fold } from "@hvt/rules";
import { DIFFICULTY_NAMES, sideNames } from "@hvt/text";
import escapeHtml from "escape-html";
import { Authority } from "../match/authority.ts";
import type { Parts } from "../match/parts.ts";
import { Refused } from "../refused.ts";

interface Preview {
  readonly title: string;
  readonly description: string;
}

const HOME: Preview = {
  title: "Operator Tactics: HVT",
  description: "A short dice-and-card duel. One of you sets the trap. The other walks in.",
};

/** The same for every code, so that a page's address cannot be used to test one. */
const INVITE: Preview = { ...HOME, title: "You are invited to play HVT" };

async function matchPreview(parts: Parts, id: string): Promise<Preview> {
  try {
    const record = await new Authority(parts).record(id, undefined);
    const names = sideNames(record);
    const who = record.mode === "duel" ? `${names.operators} vs ${names.hvt}` : `${names.operators} on a mission`;
    const verb = fold(record).position.phase.kind === "over" ? "Replay" : "Watch";
    return {
      title: `${verb}: ${who}`,
      description: `A match of ${HOME.title}, on ${DIFFICULTY_NAMES[record.difficulty]}.`,
    };
  } catch (error) {
    if (error instanceof Refused) return HOME;
    throw error;
  }
}

/** The tags that a chat app unfolds a link with. They say no more than a spectator would see. */
export async function previewTags(parts: Parts, path: string, origin: string): Promise<string> {
  const id = /^\/m\/(\w+)/.exec(path)?.[1];
  const { title, description } = id ? await matchPreview(parts, id) : path.startsWith("/j/") ? INVITE : HOME;
  const tags = {
    "og:type": "website",
    "og:title": title,
    "og:description": description,
    "og:image": `${origin}/preview.jpg`,
  };
  return [
    ...Object.entries(tags).map(
      ([property, content]) => `<meta property="${property}" content="${escapeHtml(content)}" />`,
    ),
    '<meta name="twitter:card" content="summary_large_image" />',
  ].join("");
}
