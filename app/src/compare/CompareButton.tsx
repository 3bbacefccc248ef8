// The header's button. It shows the panel, and takes up a comparison that was stopped.
import type { ReactNode } from "react";
import { Icon } from "../ui/Icon.tsx";
import { showComparison } from "./store.ts";

export function CompareButton(): ReactNode {
  return (
    <button title="Did a transformation change the result? Run both versions on many inputs" onClick={compare}>
      <Icon name="compare" />
      Compare
    </button>
  );
}

function compare(): void {
  showComparison();
  void import("./verdicts.ts").then(({ resume }) => resume());
}
