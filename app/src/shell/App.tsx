// The page's frame: the header, three resizable panes, the debugger's bar and the status bar.
import { lazy, type ReactNode, useSyncExternalStore } from "react";
import { Group, Panel, Separator } from "react-resizable-panels";
import { Transport } from "../debugger/Transport.tsx";
import { RunStatus } from "../runs/RunStatus.tsx";
import { headStart } from "../workers/headStart.ts";
import { Boundary } from "./Boundary.tsx";
import { Header } from "./Header.tsx";
import "./shell.css";
import { TabGroup } from "./TabGroup.tsx";

const SourceEditor = lazy(() => headStart.then(() => import("../editor/SourceEditor.tsx")));

const MIN_PANE_SIZE = "80px";
const narrowScreen = matchMedia("(width < 760px)");

export function App(): ReactNode {
  const isNarrow = useSyncExternalStore(watchScreen, () => narrowScreen.matches);
  return (
    <div className="app">
      <Header />
      <main>
        <Group orientation={isNarrow ? "vertical" : "horizontal"}>
          <Panel defaultSize={isNarrow ? "30%" : "46%"} minSize={MIN_PANE_SIZE}>
            <Boundary>
              <SourceEditor />
            </Boundary>
          </Panel>
          <Separator className="separator" aria-label="Resize the editor" />
          <Panel minSize={MIN_PANE_SIZE}>
            <Group orientation="vertical">
              <Panel defaultSize="52%" minSize={MIN_PANE_SIZE}>
                <TabGroup name="Program" />
              </Panel>
              <Separator className="separator" aria-label="Resize the panels" />
              <Panel minSize={MIN_PANE_SIZE}>
                <TabGroup name="Outcome" />
              </Panel>
            </Group>
          </Panel>
        </Group>
      </main>
      <footer>
        <Transport />
        <div className="status-bar">
          <RunStatus />
        </div>
      </footer>
    </div>
  );
}

function watchScreen(onChange: () => void): () => void {
  narrowScreen.addEventListener("change", onChange);
  return () => narrowScreen.removeEventListener("change", onChange);
}
