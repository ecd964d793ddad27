import { gzipSync } from "node:zlib";

const BUDGET_BYTES = 200_000;
/** What a first visit fetches on demand, without a press. */
const ALSO_LOADED = /\/(CardFan\.vue|HomeStrip\.vue|session\/player\.ts|session\/push\.ts)$/;

/** Fails the build if all that the home page loads in any language, gzipped, with its art and fonts, is over the budget. */
export function homeBudget() {
  return {
    name: "home-budget",
    writeBundle(_options, bundle) {
      const files = new Set(
        Object.keys(bundle).filter((name) => /(barlow|logo).*-latin-\d+-normal-.*\.woff2$|^index\.html$/.test(name)),
      );
      const add = (chunk) => {
        files.add(chunk.fileName);
        for (const sheet of chunk.viteMetadata.importedCss) files.add(sheet);
        for (const name of chunk.imports) if (!files.has(name)) add(bundle[name]);
      };
      const holding = (pattern) =>
        Object.values(bundle).filter((file) => file.moduleIds?.some((id) => pattern.test(id)));
      [...Object.values(bundle).filter((file) => file.isEntry), ...holding(ALSO_LOADED)].forEach(add);

      const modules = (names) => [...names].flatMap((name) => bundle[name].moduleIds ?? []);
      const found = (names, pattern) => new Set(modules(names).flatMap((id) => pattern.exec(id)?.[1] ?? []));
      const sections = [...found(files, /\/words\/(\w+)\.ts$/)].join("|");
      const weigh = (language) => {
        const words = holding(new RegExp(`/languages/${language}/(${sections})\\.ts$`)).map(({ fileName }) => fileName);
        const contents = [...new Set([...files, ...words])].map((name) => bundle[name].code ?? bundle[name].source);
        return contents.reduce((sum, content) => sum + gzipSync(content).length, 0);
      };
      const bytes = Math.max(...[...found(Object.keys(bundle), /\/languages\/([\w-]+)\//)].map(weigh));
      const report = `The home page loads up to ${Math.ceil(bytes / 1000)} KB, of a budget of ${BUDGET_BYTES / 1000} KB.`;
      if (bytes > BUDGET_BYTES) this.error(report);
      console.log(report);
    },
  };
}
