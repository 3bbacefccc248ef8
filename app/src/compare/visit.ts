// Opens one side of a comparison in the debugger, on the counterexample. The user's own function and inputs stay as they are.
import type { Move, SideView, TextName } from "@phiddle/protocol";
import { openVisit } from "../state/documents.ts";
import { move } from "../state/session.ts";
import { useWorkspace } from "../state/workspace.ts";

export const ORDINALS = ["first", "second"] as const;

/** A side that is in one of the user's texts is edited there. Any other was made by Phiddle. */
function textNameOf({ request }: SideView, index: number): TextName {
  const { source, comparison } = useWorkspace.getState();
  if (index === 1 && comparison.basis === "text" && request.source === comparison.text) return "second";
  return request.source === source ? "source" : "visit";
}

/** Without `destination`, the debugger stands at the start. */
export function debugSide(side: SideView, index: number, destination?: Move): void {
  const { source, dump, function: name } = side.request;
  const textName = textNameOf(side, index);
  const text = textName === "visit" ? source : undefined;
  const visit = { kind: ORDINALS[index]!, in: textName, text, dump, function: name!, inputs: side.run?.inputs };
  openVisit(visit, destination ? "Results" : "Values");
  if (destination) move(destination);
}
