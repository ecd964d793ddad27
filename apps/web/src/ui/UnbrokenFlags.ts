import { h, type FunctionalComponent } from "vue";

/** Draws text that may name a flag, such as `--lan`, which a browser would otherwise wrap after a dash. */
const UnbrokenFlags: FunctionalComponent<{ text: string }> = ({ text }) =>
  text
    .split(/(--[a-z]{2,16})/)
    .map((part, index) => (index % 2 ? h("span", { style: { whiteSpace: "nowrap" } }, part) : part));
UnbrokenFlags.props = ["text"];

export default UnbrokenFlags;
