import "@fontsource/barlow/500.css";
import "@fontsource/barlow/700.css";
import "@fontsource/barlow-condensed/700.css";
import "@fontsource/saira-stencil-one/latin-400.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { createApp } from "vue";
import App from "./App.vue";
import { acceptDroppedFiles } from "./replay/opened-file.ts";
import { router } from "./router.ts";
import { reloadIfUpgraded } from "./upgrade.ts";

addEventListener("vite:preloadError", () => void reloadIfUpgraded());
acceptDroppedFiles(router);
createApp(App).use(router).mount("#app");
