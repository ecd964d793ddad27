import { expect, test } from "vitest";
import { matchesSearch } from "./search.ts";

test.each([
  ["Médico", "MEDICO"],
  ["Engström", "engstrom"],
  ["Engström", "engstroem"],
  ["Straßensperre", "STRASSEN"],
  ["Strassensperre", "STRAẞEN"],
  ["System\u00adausfall", "systemausfall"],
  ['Cass "Ironwall" Murtagh', "murtagh „ironwall“"],
  ["Ironwall", "ＩＲＯＮ　ｗａｌｌ"],
  ["スナイパー", "すないぱー"],
  ["スナイパー", "ｽﾅｲﾊﾟｰ"],
  ["待ち伏せ", "待チ伏セ"],
  ["ヴォイド・ウォーカー", "ゔぉいどうぉーかー"],
  ["Ambush", "  "],
])("%s is found by %s", (text, search) => expect(matchesSearch(text, search)).toBe(true));

test.each([
  ["スパイ", "すはい"],
  ["スパイ", "スハ"],
  ["Ambush", "ambush patrol"],
  ["Ambush", ".*"],
])("%s is not found by %s", (text, search) => expect(matchesSearch(text, search)).toBe(false));
