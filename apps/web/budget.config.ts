import { gzipSync } from "node:zlib";

const BUDGET_BYTES = 200_000;

/** Fails the build if all that the home page loads, gzipped, with its art and its Latin fonts, is over the budget. */
export function homeBudget() {
  return {
    name: "home-budget",
    writeBundle(_options, bundle) {
      const files = new Set(
        Object.keys(bundle).filter((name) => /-latin-\d+-normal-.*\.woff2$|^index\.html$/.test(name)),
      );
      const add = (chunk) => {
        files.add(chunk.fileName);
        for (const sheet of chunk.viteMetadata.importedCss) files.add(sheet);
        for (const name of chunk.imports) if (!files.has(name)) add(bundle[name]);
      };
      for (const file of Object.values(bundle)) if (file.isEntry || file.name === "CardFan") add(file);

      const bytes = [...files].reduce(
        (sum, name) => sum + gzipSync(bundle[name].code ?? bundle[name].source).length,
        0,
      );
      const report = `The home page loads ${Math.ceil(bytes / 1000)} KB, of a budget of ${BUDGET_BYTES / 1000} KB.`;
      if (bytes > BUDGET_BYTES) this.error(report);
      console.log(report);
    },
  };
}
