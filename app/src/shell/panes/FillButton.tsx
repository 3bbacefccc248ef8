// Lets a pane fill the window, and brings the others back.
import type { ReactNode } from "react";
import { fillWindow } from "../../state/actions.ts";
import { type PaneName, useWorkspace } from "../../state/workspace.ts";
import { Icon } from "../../ui/Icon.tsx";

export function FillButton({ pane, title }: { readonly pane: PaneName; readonly title: string }): ReactNode {
  const isFilling = useWorkspace(({ panels }) => panels.filling === pane);
  const label = isFilling ? "Show all panes" : `Fill the window with ${title}`;
  return (
    <button
      className="quiet fill-button"
      aria-label={label}
      title={label}
      onClick={() => fillWindow(isFilling ? undefined : pane)}
    >
      <Icon name={isFilling ? "shrink" : "enlarge"} />
      {isFilling && label}
    </button>
  );
}
