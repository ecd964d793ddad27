import vue from "@vitejs/plugin-vue";
import icons from "unplugin-icons/vite";
import { defineConfig } from "vite";
import { homeBudget } from "./budget.config.ts";
import { slimFonts } from "./fonts.config.ts";
import { pixelsToRem } from "./rem.config.ts";

const server = `http://127.0.0.1:${process.env.PORT ?? 2567}`;

export default defineConfig({
  plugins: [vue(), icons({ compiler: "vue3", scale: 1 }), slimFonts(), homeBudget()],
  css: { postcss: { plugins: [pixelsToRem()] } },
  define: { __VUE_OPTIONS_API__: false },
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0 },
  worker: { format: "es" },
  server: {
    proxy: {
      "/api": { target: server, changeOrigin: false, ws: true },
      // A room's socket is /PROCESS/ROOM?sessionId=…
      "^/[\\w-]+/[\\w-]+\\?sessionId=": { target: server, ws: true },
    },
  },
});
