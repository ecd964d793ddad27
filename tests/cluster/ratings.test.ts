import { usePostgres } from "../support/cluster.ts";
import { ratingsSuite } from "../support/ratings-suite.ts";

const postgres = usePostgres();

ratingsSuite(async () => ({ databaseUrl: await postgres.newDatabase() }));
