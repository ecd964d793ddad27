import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { DeckFile } from "./deck-file.ts";

const ID_LENGTH = 32;
const ids = new WeakMap<DeckFile, string>();

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** 32 hex digits that depend on the file's content alone, and not on its spacing or the order of its keys. */
export function deckId(file: DeckFile): string {
  const id = ids.get(file) ?? bytesToHex(sha256(utf8ToBytes(JSON.stringify(file, withSortedKeys)))).slice(0, ID_LENGTH);
  ids.set(file, id);
  return id;
}
