// Starts the page with its first example.
import "./theme/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { keepDrafts, resumeDraft } from "./drafts/drafts.ts";
import { openExample } from "./examples/examples.ts";
import { FIRST_EXAMPLE } from "./examples/gallery.ts";
import { acceptDroppedFiles } from "./files/open.ts";
import { workOffline } from "./offline/offline.ts";
import { App } from "./shell/App.tsx";

keepDrafts();
if (!resumeDraft()) openExample(FIRST_EXAMPLE);
acceptDroppedFiles();
void workOffline();

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
