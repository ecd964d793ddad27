// npm runs this before it packs the project or installs it from git, and neither has a build yet.
// pnpm runs it after every install, and the build itself installs with pnpm, so there it must do nothing.
import { execSync } from "node:child_process";

// The build's output goes to stderr, since `npm pack` prints the file's name on stdout.
if (!process.env.npm_config_user_agent?.startsWith("pnpm"))
  execSync("npm run build", { stdio: ["ignore", 2, 2], env: { ...process.env, HVT_BUILD_TYPES: "1" } });
