import { readable } from "../text/units.js";
import { button, byId, h, show } from "../ui/dom.js";
import { facts } from "../ui/layout.js";

const GAP = 8;

/**
 * A number that opens its explanation.
 *
 * @param {Explanation} explanation
 */
export function explained(explanation) {
  const text = readable(explanation.measure);
  const attributes = { class: "number", "aria-haspopup": "dialog", "aria-label": `${explanation.title}: ${text}` };
  return button(text, (pressed) => open(explanation, pressed), attributes);
}

/**
 * Makes part of a drawing do the same.
 *
 * @param {SVGElement} element
 * @param {Explanation} explanation
 */
export function explaining(element, explanation) {
  element.setAttribute("tabindex", "0");
  element.role = "button";
  element.ariaHasPopup = "dialog";
  element.ariaLabel = `${explanation.title}: ${readable(explanation.measure)}`;
  element.addEventListener("click", () => open(explanation, element));
  element.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      open(explanation, element);
    }
  });
  return element;
}

export function closeExplanation() {
  byId("explanation", HTMLElement).togglePopover(false);
}

/**
 * @param {Explanation} explanation
 * @param {HTMLElement | SVGElement} opener
 */
function open({ title, measure, working, rule }, opener) {
  const popover = byId("explanation", HTMLElement);
  closeExplanation();
  // The browser gives the focus back to whatever had it when the popover opened.
  opener.focus({ preventScroll: true });
  show(
    popover,
    h("h2", { id: "explanation-title" }, title, h("strong", {}, readable(measure))),
    facts([...working, ["Rule", rule && [rule.title, " ", h("code", {}, rule.id)]], ["Source", rule?.source]]),
    button("Close", closeExplanation, { class: "quiet" }),
  );
  popover.showPopover();
  place(popover, opener.getBoundingClientRect());
  popover.focus({ preventScroll: true });
}

/**
 * Below the number if it fits, else above.
 *
 * @param {HTMLElement} popover
 * @param {DOMRect} anchor
 */
function place(popover, anchor) {
  const { offsetWidth: width, offsetHeight: height } = popover;
  const rightmost = document.documentElement.clientWidth - width - GAP;
  const left = Math.max(GAP, Math.min(anchor.left + (anchor.width - width) / 2, rightmost));
  const fitsBelow = anchor.bottom + GAP + height <= innerHeight;
  const top = fitsBelow ? anchor.bottom + GAP : Math.max(GAP, anchor.top - GAP - height);
  popover.style.left = `${left + scrollX}px`;
  popover.style.top = `${top + scrollY}px`;
}
