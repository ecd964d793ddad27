import "@fontsource/barlow/500.css";
import "@fontsource/barlow/700.css";
import "@fontsource/barlow-condensed/700.css";
import "@fontsource/saira-stencil-one/latin-400.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./ui/back.ts";
import App from "./App.vue";
import { withWords, wordsReady } from "./device/language.ts";
import { unlockSoundOnTaps } from "./device/sound.ts";
import { keepUnsavedInHistory } from "./device/storage.ts";
import { createApp } from "./device/translation.ts";
import { acceptDroppedFiles } from "./replay/opened-file.ts";
import { ROUTES } from "./routes.ts";
import { recoverFromFailedLoads } from "./ui/lazy.ts";
import { sharePaceWithStyles } from "./ui/pace.ts";
import { router } from "./ui/router.ts";

for (const route of ROUTES) router.addRoute(route);
router.beforeResolve(wordsReady);
router.afterEach(keepUnsavedInHistory);
recoverFromFailedLoads();
acceptDroppedFiles(router);
sharePaceWithStyles();
unlockSoundOnTaps();
// It asks the server who is here, which no page has to wait for.
withWords(import("./session/player.ts")).catch(() => undefined);
withWords(import("./session/push.ts"))
  .then(({ keepPushSubscribed }) => keepPushSubscribed())
  .catch(() => undefined);
const app = createApp(App).use(router);
void wordsReady().then(() => app.mount(document.body.appendChild(document.createElement("div"))));
