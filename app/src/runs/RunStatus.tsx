// The page's one status element.
import type { ReactNode } from "react";
import { summarizeSession } from "../debugger/status.ts";
import { useSession } from "../debugger/store.ts";
import { Icon } from "../ui/Icon.tsx";
import { summarize } from "./outcome.ts";
import { useChangeSinceRun, useRuns } from "./store.ts";

export function RunStatus(): ReactNode {
  const { phase, result } = useRuns();
  const change = useChangeSinceRun();
  const { tone, text } = summarizeSession(useSession()) ?? summarize(phase, result, change);
  return (
    // oxlint-disable-next-line jsx-a11y/no-redundant-roles -- Some screen readers announce changes only with the role.
    <output role="status" className="run-status" title={text}>
      <Icon name={tone} />
      <span>{text}</span>
    </output>
  );
}
