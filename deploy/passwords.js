// Writes the .env file that docker-compose.yml needs, in the current folder.
import { randomBytes } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";

if (existsSync(".env")) {
  console.error("There is already a .env here. It was left alone, because the database may be using its password.");
  process.exit(1);
}

const lines = ["POSTGRES_PASSWORD", "REDIS_PASSWORD"].map((name) => `${name}=${randomBytes(24).toString("hex")}\n`);
writeFileSync(".env", lines.join(""), { mode: 0o600 });
console.log("Wrote two new passwords to .env.");
