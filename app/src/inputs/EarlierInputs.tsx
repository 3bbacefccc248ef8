// Offers the inputs that were set for an earlier version of the selected function.
import type { ReactNode } from "react";
import { create } from "zustand";
import { functionLabel } from "../document/names.ts";
import { previousWorkspace } from "../state/documents.ts";
import { useEdits, useInspection, useSelectedFunction } from "../state/inspection.ts";
import { countEdits, useWorkspace } from "../state/workspace.ts";
import { Icon } from "../ui/Icon.tsx";
import { plural } from "../ui/text.ts";
import { findReusableInputs } from "./earlier.ts";
import { applyEdits } from "./history.ts";
import { useInputs } from "./useInputs.ts";
import "./earlier.css";

/** The scopes whose offers have been taken or turned down. */
const useAnswered = create<readonly string[]>(() => []);

export function EarlierInputs(): ReactNode {
  const { isDraft, edits: own, visit } = useWorkspace();
  const fn = useSelectedFunction();
  const functions = useInspection((answer) => answer?.reply.functions) ?? [];
  const { expected, scope = "" } = useInputs() ?? {};
  const hasEdits = useEdits() !== undefined;
  const isAnswered = useAnswered((answered) => answered.includes(scope));
  if (!fn || !expected || visit || hasEdits || isAnswered) return null;

  // An example or a link is meant to be seen as it is.
  const offer = findReusableInputs(fn, expected, functions, own, (isDraft && previousWorkspace()?.edits) || []);
  if (!offer) return null;
  const answer = (): void => useAnswered.setState((answered) => [...answered, scope], true);
  return (
    <p className="earlier-inputs">
      <span>
        These inputs are inferred. You set {plural(countEdits(offer.edits), "input")} for an earlier{" "}
        <code>{functionLabel(offer.function)}</code>.
      </span>
      <button
        onClick={() => {
          answer();
          applyEdits(fn, offer.edits);
        }}
      >
        Use my inputs
      </button>
      <button className="quiet" aria-label="Keep the inferred inputs" title="Keep the inferred inputs" onClick={answer}>
        <Icon name="close" />
      </button>
    </p>
  );
}
