import { element } from "../common/dom.js";

/** A lab's hints, one more on each request. A hint about the last verdict's cause comes before the lab's own. */
export class Hints {
  element = element("section", { ariaLabel: "Hints", ariaLive: "polite" });
  #causeHint = "";
  #showsCauseHint = false;
  #lab;
  #answer;

  /** @param {import("../common/course.js").Lab} lab @param {import("../storage/saved-file.js").SavedFile} answer */
  constructor(lab, answer) {
    this.#lab = lab;
    this.#answer = answer;
    this.#draw();
  }

  /** @param {string} hint for the cause that the verdict named, or "" */
  setCause(hint) {
    if (hint === this.#causeHint) return;
    this.#causeHint = hint;
    this.#showsCauseHint = false;
    this.#draw();
  }

  showNext() {
    const { hintsSeen } = this.#answer.record;
    const isAboutCause = this.#causeHint !== "" && !this.#showsCauseHint;
    const isUsedUp = !isAboutCause && hintsSeen >= this.#lab.hintsHtml.length;
    if (isAboutCause) this.#showsCauseHint = true;
    else if (!isUsedUp) this.#answer.update({ hintsSeen: hintsSeen + 1 });
    this.#draw();
    if (isUsedUp) this.element.append(element("p", { className: "quiet" }, "There are no more hints for this lab."));
    (isAboutCause ? this.element.firstElementChild : this.element.lastElementChild)?.scrollIntoView({ block: "nearest" });
  }

  startAgain() {
    this.#causeHint = "";
    this.#showsCauseHint = false;
    this.#answer.update({ hintsSeen: 0 });
    this.#draw();
  }

  #draw() {
    const { hintsHtml } = this.#lab;
    /** @param {string} heading @param {HTMLElement} text */
    const card = (heading, text) => element("article", { className: "hint" }, element("b", {}, heading), text);
    const cards = hintsHtml
      .slice(0, this.#answer.record.hintsSeen)
      .map((innerHTML, index) => card(`Hint ${index + 1} of ${hintsHtml.length}`, element("div", { innerHTML })));
    if (this.#showsCauseHint) cards.unshift(card("A hint about your last verdict", element("p", {}, this.#causeHint)));
    this.element.replaceChildren(...cards);
  }
}
