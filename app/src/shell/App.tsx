// The page's frame: the header, the panes and the footer.
import type { ReactNode } from "react";
import { PasteDialog } from "../files/PasteDialog.tsx";
import { useShortcut } from "../ui/keys.ts";
import { moveBetweenPanes } from "./focus.ts";
import { Footer } from "./Footer.tsx";
import { Header } from "./Header.tsx";
import { Panes } from "./Panes.tsx";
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
