interface Kinded {
  readonly kind: string;
  readonly values?: object;
}

type Entry<Item, Kind> = Item extends { kind: infer Kinds }
  ? Kind extends Kinds
    ? Item extends { values: infer Values }
      ? (values: Values) => string
      : string
    : never
  : never;

/** A sentence for each kind, or a function from its values to one. A missing kind is a type error. */
export type Wording<Item extends Kinded> = { readonly [Kind in Item["kind"]]: Entry<Item, Kind> };

export function word<Item extends Kinded>(wording: Wording<Item>, { kind, values }: NoInfer<Item>): string {
  const entry = wording[kind as Item["kind"]] as string | ((values?: object) => string);
  return typeof entry === "string" ? entry : entry(values);
}

export type WithValues<Item> = Extract<Item, { values: object }>;

/** By its kind, since a kind with no values may still have been sent some. */
export function hasValues<Item extends Kinded>(
  wording: Wording<WithValues<Item>>,
  item: Item,
): item is WithValues<Item> {
  return Object.hasOwn(wording, item.kind);
}
