// F6 takes the keyboard from one part of the page to the next. It is also the way out of the editor, where Tab indents.

/** Each part of the page, and where the keyboard enters it. */
const ENTRANCES = {
  ".header": ".primary",
  ".visit-bar": "button",
  ".source-editor": "[role=textbox]",
  ".tab-group": ".tab[aria-selected=true]",
  ".transport": ":enabled",
};

const PARTS = Object.keys(ENTRANCES).join();
const TARGETS = Object.entries(ENTRANCES)
  .map(([part, entrance]) => `${part} ${entrance}`)
  .join();

export function moveBetweenPanes({ key, shiftKey }: KeyboardEvent): boolean {
  if (key !== "F6") return false;
  const parts = [...document.querySelectorAll(PARTS)].filter((part) => part.checkVisibility());
  if (shiftKey) parts.reverse();
  const current = parts.findIndex((part) => part === document.activeElement?.closest(PARTS));
  parts[(current + 1) % parts.length]?.querySelector<HTMLElement>(TARGETS)?.focus();
  return true;
}
