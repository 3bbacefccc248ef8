// The header's button. It shows the panel, and takes up a comparison that was stopped.
import type { ReactNode } from "react";
import { showPanel } from "../state/actions.ts";
import { Icon } from "../ui/Icon.tsx";

export function CompareButton(): ReactNode {
  return (
    <button title="Did a transformation change the result? Run both versions on many inputs" onClick={compare}>
      <Icon name="compare" />
      Compare
    </button>
  );
}

function compare(): void {
  showPanel("Compare");
  void import("./verdicts.ts").then(({ resume }) => resume());
}
