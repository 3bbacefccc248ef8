// The page's frame: the header, the panes, the debugger's bar and the status bar.
import type { ReactNode } from "react";
import { Transport } from "../debugger/Transport.tsx";
import { RunStatus } from "../runs/RunStatus.tsx";
import { NoticeList } from "../ui/NoticeList.tsx";
import { useShortcut } from "../ui/keys.ts";
import { moveBetweenPanes } from "./focus.ts";
import { Header } from "./Header.tsx";
import { Panes } from "./Panes.tsx";
import "./shell.css";

export function App(): ReactNode {
  useShortcut(moveBetweenPanes);
  return (
    <div className="app">
      <Header />
      <Panes />
      <footer>
        <Transport />
        <div className="status-bar">
          <RunStatus />
        </div>
        <NoticeList />
      </footer>
    </div>
  );
}
