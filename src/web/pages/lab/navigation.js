// Links from a lab to its lesson and to the other labs.
import { labUrl, lessonUrl } from "../common/course.js";
import { element } from "../common/dom.js";
import { answerTo } from "../storage/saved-file.js";

/** @typedef {import("../common/course.js").Lab} Lab */

/** @param {Lab} lab */
export function lessonLine({ lesson }) {
  return lesson ? ["This lab follows the lesson ", element("a", { href: lessonUrl(lesson) }, lesson.title), "."] : [];
}

/** @param {Lab[]} labs @param {Lab} lab */
export function neighbourLinks(labs, lab) {
  /** @param {Lab | undefined} other @param {string} direction @param {(name: string) => string} withArrow */
  const link = (other, direction, withArrow) =>
    other ? [element("a", { href: labUrl(other), title: other.title, ariaLabel: `${direction}: ${other.shortId}` }, withArrow(other.shortId))] : [];
  const index = labs.indexOf(lab);
  return [...link(labs[index - 1], "Earlier lab", (name) => `← ${name}`), ...link(labs[index + 1], "Later lab", (name) => `${name} →`)];
}

/** What to do after a pass: the next lab that is not solved. @param {Lab[]} labs @param {Lab} lab @param {import("../storage/store.js").Store} store */
export function nextStep(labs, lab, store) {
  const index = labs.indexOf(lab);
  const next = [...labs.slice(index + 1), ...labs.slice(0, index)].find((other) => answerTo(store, other).progress !== "solved");
  if (!next) return element("p", {}, element("b", {}, "You have solved every lab."), " Export your answers below, to keep them or to hand them in.");
  const step = element("p", { className: "row" }, element("a", { href: labUrl(next), className: "button primary" }, `Next lab: ${next.shortId} ${next.title}`));
  if (next.lesson && next.lesson.url !== lab.lesson?.url) {
    step.append(element("span", {}, "First read the lesson ", element("a", { href: lessonUrl(next.lesson) }, next.lesson.title), "."));
  }
  return step;
}
