import {
  Cursor,
  DragDropManager,
  Draggable,
  Droppable,
  Feedback,
  PointerActivationConstraints,
  PointerSensor,
  PreventSelection,
} from "@dnd-kit/dom";
import { onScopeDispose, type Directive } from "vue";

/** Pixels that a pointer travels before a press is a drag, and no longer a click or a hold. */
const MOUSE = { value: 8 };
/** A finger drags only by starting sideways. A flick up or down can cover any distance before the browser scrolls. */
const FINGER = { value: 24, tolerance: { y: 16 } };

/** Directives that mark what can be dragged and where it can be dropped. The keyboard has keys of its own. */
export function useDrag<Item, Place>(onDrop: (item: Item, place: Place | null) => void) {
  const manager = new DragDropManager({
    plugins: [Cursor, PreventSelection, Feedback.configure({ feedback: "clone", dropAnimation: null })],
    sensors: [
      PointerSensor.configure({
        activationConstraints: ({ pointerType }) => [
          new PointerActivationConstraints.Distance(pointerType === "mouse" ? MOUSE : FINGER),
        ],
        preventActivation: () => false,
      }),
    ],
  });
  manager.monitor.addEventListener("dragend", ({ canceled, operation: { source, target } }) => {
    if (source && !canceled) onDrop(source.data.value as Item, target ? (target.data.value as Place) : null);
  });
  onScopeDispose(() => manager.destroy());

  let count = 0;
  function directive<Value>(Entity: typeof Draggable | typeof Droppable): Directive<HTMLElement, Value> {
    const entities = new WeakMap<HTMLElement, Draggable | Droppable>();
    return {
      mounted: (element, { value }) =>
        entities.set(element, new Entity({ id: count++, element, data: { value } }, manager)),
      unmounted: (element) => entities.get(element)?.destroy(),
    };
  }
  return { vDrag: directive<Item>(Draggable), vDrop: directive<Place>(Droppable) };
}
