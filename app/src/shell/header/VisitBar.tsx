// Says that the page shows a side of the comparison or a stage of the pipeline, and leads back.
import type { Visit } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { showPanel } from "../../state/actions.ts";
import { useWorkspace } from "../../state/workspace.ts";
import { Icon } from "../../ui/Icon.tsx";
import "./visit.css";

function describe({ kind, title, inputs }: Visit): string {
  if (kind === "stage") return `This is the function ${title}, on the inputs of your source.`;
  return `This is the ${kind} function${inputs ? ", on the counterexample" : ""}.`;
}

function describeEdits({ in: textName, isEdited }: Visit, isDraft: boolean): string {
  if (isEdited && isDraft) return "Your changes to it will stay under Open, as a draft.";
  return { source: "Edits go to your source.", second: "Edits go to the second text.", visit: "" }[textName];
}

export function VisitBar(): ReactNode {
  const visit = useWorkspace((workspace) => workspace.visit);
  const isDraft = useWorkspace((workspace) => workspace.isDraft);
  if (!visit) return null;
  const isStage = visit.kind === "stage";
  return (
    <div className="visit-bar">
      <button onClick={() => showPanel(isStage ? "Pipeline" : "Compare")}>
        <Icon name="back" />
        {isStage ? "Back to my source" : "Back to the comparison"}
      </button>
      <p>
        {describe(visit)} <span className="muted">{describeEdits(visit, isDraft)}</span>
      </p>
    </div>
  );
}
