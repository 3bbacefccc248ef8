// The page's frame: the header, the panes and the footer.
import type { ReactNode } from "react";
import { PasteDialog } from "../files/PasteDialog.tsx";
import { useShortcut } from "../ui/browser/keys.ts";
import { Footer } from "./Footer.tsx";
import { Header } from "./header/Header.tsx";
import { Panes } from "./panes/Panes.tsx";
import "./shell.css";

export function App(): ReactNode {
  useShortcut(moveBetweenPanes);
  return (
    <div className="app">
      <Header />
      <Panes />
      <Footer />
      <PasteDialog />
    </div>
  );
}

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

/** F6 moves the focus to the next part of the page. It is also the way out of the editor, where Tab indents. */
function moveBetweenPanes({ key, shiftKey }: KeyboardEvent): boolean {
  if (key !== "F6") return false;
  const parts = [...document.querySelectorAll(PARTS)].filter((part) => part.checkVisibility());
  if (shiftKey) parts.reverse();
  const current = parts.findIndex((part) => part === document.activeElement?.closest(PARTS));
  parts[(current + 1) % parts.length]?.querySelector<HTMLElement>(TARGETS)?.focus();
  return true;
}
