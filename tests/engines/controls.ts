import { expect } from "vitest";

/** Runs in the page. Gives the middle of the first control with this role and name, or `null` while anything moves or covers it. */
function middleOf(role, pattern, region) {
  const tags = { button: "button", radio: "[type=radio]", textbox: "input", region: "section" };
  const nameOf = (element) => element.ariaLabel ?? (element.labels?.[0] ?? element).textContent.trim();
  const scope = region ? document.querySelector(`[aria-label*="${region}"]`) : document;
  const control = [...(scope?.querySelectorAll(`${tags[role]}, [role=${role}]`) ?? [])].find(
    (each) => each.checkVisibility() && each.ariaDisabled !== "true" && new RegExp(pattern).test(nameOf(each)),
  );
  const isMoving = ({ playState, effect }) => playState === "running" && effect.getTiming().iterations !== Infinity;
  if (!control || document.getAnimations().some(isMoving)) return null;
  const target = role === "radio" ? (control.labels?.[0] ?? control) : control;
  target.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { left, top, width, height } = target.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
  return target.parentElement.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

export const find = (page, role, name, region = null) => page.evaluate(middleOf, role, name.source, region);

/** Waits until the control is there and has stopped moving, and clicks it with the mouse. */
export async function click(page, role, name, region) {
  let place = null;
  const isStill = async () => {
    const before = JSON.stringify(place);
    place = await find(page, role, name, region);
    return place !== null && JSON.stringify(place) === before;
  };
  await expect.poll(isStill, { message: `a ${role} named ${name}` }).toBe(true);
  await page.clickAt(place);
}

/** Waits until the page has shown exactly this many steps. */
export function atStep(page, step) {
  const settled = () => page.evaluate(() => document.querySelector("[data-settled=true]")?.dataset.step);
  return expect.poll(settled).toBe(String(step));
}
