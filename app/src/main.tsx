// Starts the page: with the link in the address bar, or else the user's draft, or else the first example.
import "./theme/base.css";
import { startTransition, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { compareEachDocumentAfresh } from "./compare/store.ts";
import { keepDrafts, resumeDraft } from "./drafts/drafts.ts";
import { openExample } from "./examples/examples.ts";
import { FIRST_EXAMPLE } from "./examples/gallery.ts";
import { acceptDroppedFiles } from "./files/drop.ts";
import { workOffline } from "./offline/offline.ts";
import { useRuns } from "./runs/store.ts";
import { dropLinkOnEdit, followLinks } from "./share/address.ts";
import { offerLinksToBugs } from "./share/bugLink.ts";
import { isEmbedded } from "./share/embed.ts";
import { EmbeddedApp } from "./share/EmbeddedApp.tsx";
import { App } from "./shell/App.tsx";
import { Boundary } from "./shell/Boundary.tsx";
import { endHeadStart } from "./workers/headStart.ts";

function startFullPage(): void {
  keepDrafts();
  compareEachDocumentAfresh();
  followLinks(startWithoutLink);
  dropLinkOnEdit();
  acceptDroppedFiles();
  void workOffline();
}

function startWithoutLink(): void {
  if (!resumeDraft()) openExample(FIRST_EXAMPLE);
}

useRuns.subscribe(({ result }) => result && endHeadStart());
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
