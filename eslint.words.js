// Words belong in packages/text/src/languages. These rules refuse them anywhere else.

const USE_A_KEY = "Put this text in packages/text/src/languages, and use its key.";
/** A fault of the program is for its makers, and a stored id or name must not change with the language. */
const NOT_FOR_PEOPLE =
  ":not(NewExpression[callee.name=/Error$/] *, ImportDeclaration *, TSLiteralType *, VariableDeclarator[id.name=/_(ID|NAME)$/] *)";

const textLike = (pattern) => ({
  selector: `:matches(Literal[value=${pattern}], TemplateElement[value.raw=${pattern}])${NOT_FOR_PEOPLE}`,
  message: USE_A_KEY,
});

export const NO_RAW_SENTENCE = textLike(String.raw`/^[A-Z][a-z']*,? [a-z]{2}|[a-z]{2} [a-z]{2,}[.?!…]($| )/`);

export const NO_STALE_WORDS = {
  selector: "CallExpression:matches([callee.name='t'], [callee.object.name='t']):not(:function *)",
  message: "This would keep its first language. Word it in a function, a computed or wordsFor.",
};

const SPOKEN = ["title", "alt", "label", "placeholder", "aria-label", "aria-description", "aria-roledescription"];

export const TEMPLATE_RULES = {
  "vue/no-bare-strings-in-template": [
    "error",
    {
      allowlist: ["Operator Tactics", "HVT", "ABC-DEF", String.raw`/[^\p{L}]+/u`],
      attributes: { "/.+/": [...SPOKEN, "aria-valuetext"] },
    },
  ],
  "vue/no-restricted-syntax": [
    "error",
    textLike("/^[A-Z][a-z]| [a-z]{2,} /"),
    { selector: String.raw`VAttribute[directive=false] > VLiteral[value=/^[A-Z][a-z]/]`, message: USE_A_KEY },
  ],
};
