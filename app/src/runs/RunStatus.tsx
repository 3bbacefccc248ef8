// The page's one status element.
import type { ReactNode } from "react";
import { Icon } from "../ui/Icon.tsx";
import { summarize } from "./outcome.ts";
import { useChangeSinceRun, useRuns } from "./store.ts";

export function RunStatus(): ReactNode {
  const { phase, result } = useRuns();
  const { tone, text } = summarize(phase, result, useChangeSinceRun());
  return (
    // oxlint-disable-next-line jsx-a11y/no-redundant-roles -- Some screen readers announce changes only with the role.
    <output role="status" className="run-status" title={text}>
      <Icon name={tone} />
      <span>{text}</span>
    </output>
  );
}
