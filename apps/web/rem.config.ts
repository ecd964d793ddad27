const PIXELS_PER_REM = 16;
const HAIRLINE = 2;

const toRem = (css) =>
  css.replace(/(?<![\w.])(\d*\.?\d+)px\b/g, (length, pixels) =>
    pixels > HAIRLINE ? `${pixels / PIXELS_PER_REM}rem` : length,
  );

/**
 * Styles are written in pixels and shipped in rem, breakpoints included, so that the whole site follows the reader's
 * default font size, and the table can grow with the screen.
 */
export function pixelsToRem() {
  return {
    postcssPlugin: "pixels-to-rem",
    Once(sheet) {
      sheet.walkDecls((declaration) => void (declaration.value = toRem(declaration.value)));
      sheet.walkAtRules(/^(media|container)$/, (rule) => void (rule.params = toRem(rule.params)));
    },
  };
}
