import { plainText, type Part } from "@hvt/text";
import { h, type FunctionalComponent, type VNode, type VNodeChild } from "vue";

type Slots = Record<string, ((inside: { text: string }) => VNode[]) | undefined>;

/** Draws a message from `t.rich`. A tag is drawn by the slot of its name, or else as the element of that name, such as `<b>`. */
const RichText: FunctionalComponent<{ parts: readonly Part[] }, Record<string, never>, Slots> = (props, { slots }) => {
  const draw = (part: Part): VNodeChild => {
    if (typeof part === "string") return part;
    return slots[part.tag]?.({ text: plainText(part.parts) }) ?? h(part.tag, part.parts.map(draw));
  };
  return props.parts.map(draw);
};
RichText.props = ["parts"];

export default RichText;
