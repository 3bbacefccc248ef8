// The control-flow graph of a single block says nothing, so it points to the data flow.
import type { ReactNode } from "react";
import { showPanel } from "../state/actions.ts";
import { useWorkspace } from "../state/workspace.ts";
import "./offer.css";

export function DataflowOffer(): ReactNode {
  // An overlay's legend lies where the button would.
  if (useWorkspace(({ overlay }) => overlay)) return null;
  return (
    <button className="dataflow-offer" onClick={() => showPanel("Dataflow")}>
      Only one block: see its data flow
    </button>
  );
}
