import { createRenderer, nodeOps, patchProp } from "vue";

// A browser's page translation swaps text nodes for <font> elements. Vue would go on updating the nodes that it made,
// which are no longer on the page. So an element gets its own text back before Vue touches its children, and the
// browser then translates it again.

const childrenOf = new WeakMap<Node, Node[]>();
const parentOf = new WeakMap<Node, Element>();

function untranslate(parent: Element): void {
  const children = childrenOf.get(parent);
  const displaced = (child: Node) => child instanceof Text && child.parentNode !== parent;
  if (!children?.some(displaced)) return;
  for (const font of parent.querySelectorAll(":scope > font")) font.remove();
  let next: Node | null = null;
  for (const child of children.toReversed()) {
    if (displaced(child)) parent.insertBefore(child, next);
    if (child.parentNode === parent) next = child;
  }
}

function untranslated(node: Node): Node {
  const parent = parentOf.get(node);
  if (parent) untranslate(parent);
  return node;
}

function forget(child: Node): void {
  const parent = parentOf.get(child);
  const siblings = (parent && childrenOf.get(parent)) ?? [];
  if (siblings.includes(child)) siblings.splice(siblings.indexOf(child), 1);
  parentOf.delete(child);
}

/** Vue's `createApp`, for a page that stays true while the browser translates it. */
export const { createApp } = createRenderer<Node, Element>({
  ...nodeOps,
  patchProp,
  insert(child, parent, anchor) {
    forget(untranslated(child));
    untranslate(parent);
    const children = childrenOf.get(parent) ?? [];
    const place = anchor ? children.indexOf(anchor) : -1;
    children.splice(place < 0 ? children.length : place, 0, child);
    childrenOf.set(parent, children);
    parentOf.set(child, parent);
    nodeOps.insert(child, parent, anchor);
  },
  remove(child) {
    forget(untranslated(child));
    nodeOps.remove(child);
  },
  setElementText(element, text) {
    childrenOf.delete(element);
    nodeOps.setElementText(element, text);
  },
  setText: (node, text) => nodeOps.setText(untranslated(node), text),
  parentNode: (node) => nodeOps.parentNode(untranslated(node)),
  nextSibling: (node) => nodeOps.nextSibling(untranslated(node)),
});
