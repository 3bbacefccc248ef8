// The page in compact form, for an iframe: two panes, and a way out to the full page.
import { encodeFragment } from "@phiddle/protocol";
import type { MouseEvent, ReactNode } from "react";
import { RunControls } from "../runs/RunControls.tsx";
import { pageAddress } from "../share/embed.ts";
import { snapshotToShare } from "../share/share.ts";
import { announce } from "../state/announcement.ts";
import { isComparing, useWorkspace } from "../state/workspace.ts";
import { Footer } from "./Footer.tsx";
import { VisitBar } from "./header/VisitBar.tsx";
import { TabGroup } from "./panes/TabGroup.tsx";
import "./embedded.css";

export function EmbeddedApp(): ReactNode {
  // As on the full page, a comparison takes the room of the results, which are of other inputs than its verdict.
  const hasOutcome = !useWorkspace(isComparing);
  return (
    <div className="app embedded">
      <header>
        <div className="embedded-bar">
          <RunControls />
          <a href={pageAddress(location.hash)} target="_blank" rel="noreferrer" onClick={openAsItStands}>
            <img src="./favicon.svg" alt="" width={16} height={16} />
            Open in Phiddle
          </a>
        </div>
        <VisitBar />
      </header>
      <main className="embedded-panes">
        <TabGroup name="Program" />
        {hasOutcome && <TabGroup name="Outcome" />}
      </main>
      <Footer />
    </div>
  );
}

/** The reader's edits go along, since the frame stores none. */
function openAsItStands(event: MouseEvent): void {
  event.preventDefault();
  snapshotToShare(useWorkspace.getState())
    .then(encodeFragment)
    .then((fragment) => open(pageAddress(fragment), "_blank", "noreferrer"))
    .catch((error: Error) => announce({ tone: "error", text: error.message }));
}
