import type { GetICUArgs } from "@schummar/icu-type-parser";
import { IntlMessageFormat } from "intl-messageformat";
import type * as English from "../languages/english.ts";
import { LANGUAGES } from "../languages/list.ts";
import { messagesOf, needSection } from "./catalogue.ts";
import { language } from "./language.ts";

type Sections = typeof English;
type ValuesOf<Message> = GetICUArgs<
  Message & string,
  { ICUArgument: string | number; ICUNumberArgument: number; ICUDateArgument: Date | number }
>;
type Given<Message> = object extends ValuesOf<Message> ? [values?: object] : [values: ValuesOf<Message>];

/** A piece of a message: plain text, or what stands between `<tag>` and `</tag>`. */
export type Part = string | { readonly tag: string; readonly parts: readonly Part[] };

export interface Words<Messages> {
  <Key extends keyof Messages & string>(key: Key, ...values: Given<Messages[Key]>): string;
  /** For a message with tags. A value is never searched for tags, so users' text stays text. */
  rich<Key extends keyof Messages & string>(key: Key, ...values: Given<Messages[Key]>): Part[];
  /** For a key that is made from what another program sent. */
  has(key: string): boolean;
}

export type KeyOf<Name extends keyof Sections> = keyof Sections[Name] & string;

interface Compiled {
  readonly format: IntlMessageFormat;
  readonly tags: readonly string[];
}

const compiled = new Map<string, Compiled>();

function compile(name: string, key: string): Compiled {
  const id = `${language()}/${name}/${key}`;
  const known = compiled.get(id);
  if (known) return known;
  const message = messagesOf(language(), name)?.[key];
  if (message === undefined) throw new RangeError(`No message ${id} is loaded.`);
  const made = {
    format: new IntlMessageFormat(message, LANGUAGES[language()].locale),
    tags: message.match(/(?<=<\/)\w+/g) ?? [],
  };
  compiled.set(id, made);
  return made;
}

function partsOf(name: string, key: string, values?: object): Part[] {
  const { format, tags } = compile(name, key);
  const marks = Object.fromEntries(tags.map((tag) => [tag, (parts: Part[]) => ({ tag, parts })]));
  return [format.format<Part>({ ...values, ...marks })].flat();
}

export function plainText(parts: readonly Part[]): string {
  return parts.map((part) => (typeof part === "string" ? part : plainText(part.parts))).join("");
}

/** One section's messages, in the language in use. Importing the module that calls this marks the section for loading. */
export function section<Name extends keyof Sections>(name: Name): Words<Sections[Name]> {
  needSection(name);
  const rich = (key: string, values?: object) => partsOf(name, key, values);
  const has = (key: string) => Object.hasOwn(messagesOf(language(), name) ?? {}, key);
  return Object.assign((key: string, values?: object) => plainText(rich(key, values)), { rich, has }) as never;
}

/** A record whose values are worded afresh at each reading, so that it can be a constant and still follow the language. */
export function wordsFor<Key extends string, Value>(
  keys: readonly Key[],
  word: (key: Key) => Value,
): Readonly<Record<Key, Value>> {
  const getters = keys.map((key) => [key, { enumerable: true, get: () => word(key) }] as const);
  return Object.defineProperties({}, Object.fromEntries(getters)) as Record<Key, Value>;
}
