/** A table entry that the solver's own construction guarantees. */
export function found<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new RangeError("The solver's tables do not cover this position.");
  return value;
}

/** The value under this key, made and stored on first use. */
export function remember<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

/** `remember` in a map that keeps only its `limit` most recently used entries. */
export function rememberRecent<Key, Value>(map: Map<Key, Value>, limit: number, key: Key, make: () => Value): Value {
  const value = map.get(key) ?? make();
  map.delete(key);
  map.set(key, value);
  for (const oldest of map.keys()) {
    if (map.size <= limit) break;
    map.delete(oldest);
  }
  return value;
}
