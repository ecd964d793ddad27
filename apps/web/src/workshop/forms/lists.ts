export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}

/** The list with these fields of one item changed. */
export function patched<Item>(items: readonly Item[], index: number, fields: Partial<Item>): Item[] {
  return items.map((item, at) => (at === index ? { ...item, ...fields } : item));
}
