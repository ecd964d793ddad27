import { DummyDriver, Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler, type Compilable } from "kysely";

/** SQL that SQLite and PostgreSQL both take, with a `?` for each parameter. */
export interface Query<Row = unknown> {
  readonly sql: string;
  readonly parameters: readonly unknown[];
  /** In a write: if this changes no row, nothing is written. */
  readonly required?: boolean;
  /** Only a type: what reading it gives. */
  readonly row?: Row;
}

/** Builds typed queries on a feature's own tables. It runs nothing: hand them to the `Store`. */
export function queryBuilder<Tables>(): Kysely<Tables> {
  return new Kysely<Tables>({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => new DummyDriver(),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
}

export function compile<Row>(query: Compilable<Row>): Query<Row> {
  const { sql, parameters } = query.compile();
  return { sql, parameters };
}

/** Starts the stand-in for a value that comes later. No real parameter has it, since PostgreSQL takes no zero byte. */
const LATER = "\0";

/**
 * Building a query costs more than SQLite takes to run it, so this builds it once, with stand-ins for its values.
 * `build` may therefore pass a value on, but never look at it or compute with it.
 */
export function prepared<Values extends object, Row>(
  build: (values: Values) => Compilable<Row>,
): (values: Values) => Query<Row> {
  const { sql, parameters } = compile(build(new Proxy({} as Values, { get: (_, name) => LATER + String(name) })));
  const names = parameters.map((value) =>
    typeof value === "string" && value.startsWith(LATER) ? (value.slice(1) as keyof Values) : null,
  );
  return (values) => ({ sql, parameters: names.map((name, index) => (name ? values[name] : parameters[index])) });
}

export function required(query: Query): Query {
  return { ...query, required: true };
}
