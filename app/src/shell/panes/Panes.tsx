// The editor beside two groups of tabs. On a narrow screen the editor is a tab of the upper group.
import type { ReactNode } from "react";
import { Group, type Orientation, Panel, Separator, useDefaultLayout } from "react-resizable-panels";
import { isComparing, useWorkspace } from "../../state/workspace.ts";
import { preferences } from "../../ui/browser/preferences.ts";
import { useIsNarrow } from "../../ui/browser/screen.ts";
import { Boundary } from "../Boundary.tsx";
import { PANELS } from "../panels.ts";
import { TabGroup } from "./TabGroup.tsx";
import "./panes.css";

const MIN_SIZES: Record<Orientation, string> = { horizontal: "160px", vertical: "36px" };

export function Panes(): ReactNode {
  const isNarrow = useIsNarrow();
  const isCompareShown = useWorkspace(isComparing);
  const tabs = (
    <Split name="panels" orientation="vertical" firstSize={isNarrow ? "44%" : "50%"} isFirstAlone={isCompareShown}>
      <TabGroup name="Program" />
      <TabGroup name="Outcome" />
    </Split>
  );
  if (isNarrow) return <main key="narrow">{tabs}</main>;
  return (
    <main>
      <Split name="editor" orientation="horizontal" firstSize="46%">
        <Boundary>
          <PANELS.Source.Content />
        </Boundary>
        {tabs}
      </Split>
    </main>
  );
}

interface SplitProps {
  readonly name: string;
  readonly orientation: Orientation;
  readonly firstSize: string;
  /** The second pane is hidden, and keeps its state and its size. */
  readonly isFirstAlone?: boolean;
  readonly children: readonly [ReactNode, ReactNode];
}

/** Two panes, whose sizes are remembered. */
function Split({ name, orientation, firstSize, isFirstAlone, children: [first, second] }: SplitProps): ReactNode {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({
    id: name,
    storage: preferences,
    onlySaveAfterUserInteractions: true,
  });
  return (
    <Group
      data-first-alone={isFirstAlone}
      orientation={orientation}
      defaultLayout={defaultLayout}
      onLayoutChanged={onLayoutChanged}
    >
      <Panel id={`${name}-first`} defaultSize={firstSize} minSize={MIN_SIZES[orientation]}>
        {first}
      </Panel>
      <Separator className="separator" aria-label={`Resize the ${name}`} />
      <Panel id={`${name}-second`} minSize={MIN_SIZES[orientation]}>
        {second}
      </Panel>
    </Group>
  );
}
