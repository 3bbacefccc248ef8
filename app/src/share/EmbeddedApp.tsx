// The page in compact form, for an iframe: two panes, and a way out to the full page.
import { encodeFragment } from "@phiddle/engine/protocol";
import type { MouseEvent, ReactNode } from "react";
import { RunControls } from "../runs/RunControls.tsx";
import { Footer } from "../shell/Footer.tsx";
import { TabGroup } from "../shell/TabGroup.tsx";
import { announce } from "../status/announce.ts";
import { pageAddress } from "./embed.ts";
import "./embedded.css";
import { capturePinnedSnapshot } from "./snapshot.ts";

export function EmbeddedApp(): ReactNode {
  return (
    <div className="app embedded">
      <header className="embedded-bar">
        <RunControls />
        <a href={pageAddress(location.hash)} target="_blank" rel="noreferrer" onClick={openAsItStands}>
          <img src="./favicon.svg" alt="" width={16} height={16} />
          Open in Phiddle
        </a>
      </header>
      <main className="embedded-panes">
        <TabGroup name="Program" />
        <TabGroup name="Outcome" />
      </main>
      <Footer />
    </div>
  );
}

/** The reader's edits go along, since the frame stores none. */
function openAsItStands(event: MouseEvent): void {
  event.preventDefault();
  capturePinnedSnapshot()
    .then(encodeFragment)
    .then((fragment) => open(pageAddress(fragment), "_blank", "noreferrer"))
    .catch((error: Error) => announce({ tone: "error", text: error.message }));
}
