// Starts the page with its first example.
import "./theme/base.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { EXAMPLES, openExample } from "./examples/examples.ts";
import { App } from "./shell/App.tsx";

openExample(EXAMPLES[0]);

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
