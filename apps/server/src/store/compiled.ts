import type { Compilable, CompiledQuery, Kysely, QueryResult } from "kysely";
import type { Tables } from "./tables.ts";

type Values = readonly unknown[];

const byDialect = new WeakMap<object, Map<string, CompiledQuery>>();

/**
 * Building a query costs more than SQLite takes to run it, so those of every move are built once.
 * Queries with the same `name` must differ in their parameters alone, which are `values`, in order.
 */
export function runCompiled<Row>(
  db: Kysely<Tables>,
  name: string,
  values: Values,
  build: () => Compilable<Row>,
): Promise<QueryResult<Row>> {
  const { adapter } = db.getExecutor();
  const queries = byDialect.get(adapter) ?? new Map<string, CompiledQuery>();
  let query = queries.get(name);
  if (!query) {
    query = build().compile();
    const { parameters } = query;
    if (parameters.length !== values.length || parameters.some((value, index) => value !== values[index]))
      throw new Error(`The values of "${name}" are not its parameters.`);
    byDialect.set(adapter, queries.set(name, query));
  }
  return db.executeQuery<Row>({ ...query, parameters: values });
}
