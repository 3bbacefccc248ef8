// The editor and two groups of tabs: in three columns on a wide screen, and else with one group above the other. On a
// narrow screen the editor is a tab of the upper group.
import type { ReactNode } from "react";
import { Group, type Orientation, Panel, Separator, useDefaultLayout } from "react-resizable-panels";
import { isComparing, useWorkspace } from "../../state/workspace.ts";
import { preferences } from "../../ui/browser/preferences.ts";
import { useIsNarrow, useIsWide } from "../../ui/browser/screen.ts";
import { Boundary } from "../Boundary.tsx";
import { PANELS } from "../panels.ts";
import { FillButton } from "./FillButton.tsx";
import { TabGroup } from "./TabGroup.tsx";
import "./panes.css";

const MIN_SIZES: Record<Orientation, string> = { horizontal: "160px", vertical: "36px" };

export function Panes(): ReactNode {
  const [isNarrow, isWide] = [useIsNarrow(), useIsWide()];
  const filling = useWorkspace(({ panels }) => panels.filling);
  const isProgramAlone = useWorkspace(isComparing) || filling === "Program";
  const tabs = (
    <Split
      key={String(isWide)}
      name="panels"
      orientation={isWide ? "horizontal" : "vertical"}
      firstSize="54%"
      alone={isProgramAlone ? "first" : filling === "Outcome" ? "second" : undefined}
    >
      <TabGroup name="Program" />
      <TabGroup name="Outcome" />
    </Split>
  );
  if (isNarrow) return <main key="narrow">{tabs}</main>;
  return (
    <main>
      <Split
        name="editor"
        orientation="horizontal"
        firstSize={isWide ? "37%" : "46%"}
        alone={filling && (filling === "Source" ? "first" : "second")}
      >
        <SourcePane />
        {tabs}
      </Split>
    </main>
  );
}

function SourcePane(): ReactNode {
  return (
    <div className="pane">
      <div className="pane-bar">
        <h2>{PANELS.Source.title}</h2>
        <FillButton pane="Source" title={PANELS.Source.title} />
      </div>
      <Boundary>
        <PANELS.Source.Content />
      </Boundary>
    </div>
  );
}

interface SplitProps {
  readonly name: string;
  readonly orientation: Orientation;
  readonly firstSize: string;
  /** The other pane is hidden, and keeps its state and its size. */
  readonly alone?: "first" | "second";
  readonly children: readonly [ReactNode, ReactNode];
}

/** Two panes, whose sizes are remembered. */
function Split({ name, orientation, firstSize, alone, children: [first, second] }: SplitProps): ReactNode {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({
    id: `${name}-${orientation}`,
    storage: preferences,
    onlySaveAfterUserInteractions: true,
  });
  return (
    <Group data-alone={alone} orientation={orientation} defaultLayout={defaultLayout} onLayoutChanged={onLayoutChanged}>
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
