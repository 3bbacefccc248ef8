// Starts the page: with what the tab showed before, or the link in the address, or the last draft, or the first example.
import "./theme/base.css";
import { startTransition, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { demangleNames } from "./document/names.ts";
import { keepDrafts } from "./drafts/drafts.ts";
import { acceptDroppedFiles } from "./files/open.ts";
import { workOffline } from "./offline/offline.ts";
import { offerLinksToBugs } from "./share/bugLink.ts";
import { isEmbedded } from "./share/embed.ts";
import { App } from "./shell/App.tsx";
import { Boundary } from "./shell/Boundary.tsx";
import { EmbeddedApp } from "./shell/EmbeddedApp.tsx";
import { followHistory, followLinks } from "./shell/navigation.ts";
import { followWorkspace } from "./state/documents.ts";

function startFullPage(): void {
  keepDrafts();
  followHistory();
  acceptDroppedFiles();
  void workOffline();
}

followWorkspace();
demangleNames();
offerLinksToBugs();
if (isEmbedded) followLinks();
else startFullPage();

// A transition renders in slices. A worker that has just loaded gets its first question only in a pause between them.
const root = createRoot(document.getElementById("root")!);
startTransition(() =>
  root.render(
    <StrictMode>
      <Boundary>{isEmbedded ? <EmbeddedApp /> : <App />}</Boundary>
    </StrictMode>,
  ),
);
