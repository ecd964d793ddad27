import subsetFont from "subset-font";

const SLIM = { noHinting: true, preserveNameIds: [13, 14], targetFormat: "woff2" };
const LOGO_FILE = "assets/logo-latin-400-normal-hvt.woff2";

/**
 * Takes a third off each Latin font by dropping its hints, which only coarse screens use. Every glyph and the licence stay.
 * It also cuts the logo's three letters from the stencil font, so that the home page needs none of the rest.
 */
export function slimFonts() {
  return {
    name: "slim-fonts",
    async generateBundle(_options, bundle) {
      for (const [name, file] of Object.entries(bundle)) {
        if (/^assets\/index-.*\.css$/.test(name)) file.source += `@font-face{font-family:Logo;src:url(/${LOGO_FILE})}`;
        if (!/-latin-\d+-normal-.*\.woff2$/.test(name)) continue;
        const font = Buffer.from(file.source);
        file.source = await subsetFont(font, null, { ...SLIM, keepAllGlyphs: true });
        if (name.includes("stencil"))
          this.emitFile({ type: "asset", fileName: LOGO_FILE, source: await subsetFont(font, "HVT ", SLIM) });
      }
    },
  };
}
