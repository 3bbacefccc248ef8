// A group of tabs. A hidden panel keeps its state, but does no work.
import { Tabs } from "radix-ui";
import { Activity, type ReactNode } from "react";
import { IR_LANGUAGE, LANGUAGES } from "../../languages/index.ts";
import { isEmbedded } from "../../share/embed.ts";
import { showPanel } from "../../state/actions.ts";
import { useInspection } from "../../state/inspection.ts";
import { type GroupName, PANEL_GROUPS, type PanelId, useWorkspace } from "../../state/workspace.ts";
import { useIsNarrow } from "../../ui/browser/screen.ts";
import { Boundary } from "../Boundary.tsx";
import { PANELS } from "../panels.ts";
import { FillButton } from "./FillButton.tsx";
import "./tabs.css";

export function TabGroup({ name }: { readonly name: GroupName }): ReactNode {
  const language = useInspection((answer) => answer?.reply.language);
  const { isLowered } = LANGUAGES[language ?? IR_LANGUAGE];
  const hasSource = useIsNarrow() || isEmbedded;
  const panels = PANEL_GROUPS[name]
    .map((id) => ({ id, ...PANELS[id] }))
    .filter(({ id, needsLowering }) => (hasSource || id !== "Source") && (isLowered || !needsLowering));
  const chosen = useWorkspace((workspace) => workspace.panels[name]);
  const shown = (panels.find(({ id }) => id === chosen) ?? panels[0]!).id;
  return (
    <Tabs.Root className="pane tab-group" value={shown} onValueChange={(id) => showPanel(id as PanelId)}>
      <div className="pane-bar">
        <Tabs.List className="tab-list" aria-label={name}>
          {panels.map(({ id, title, Badge }) => (
            <Tabs.Trigger key={id} className="tab" value={id}>
              {title}
              {Badge && <Badge />}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {!isEmbedded && <FillButton pane={name} title={PANELS[shown].title} />}
      </div>
      {panels.map(({ id, region, Content }) => (
        <Tabs.Content key={id} className="tab-panel" value={id} forceMount hidden={id !== shown}>
          <Activity mode={id === shown || id === "Source" ? "visible" : "hidden"}>
            <section aria-label={region}>
              <Boundary>
                <Content />
              </Boundary>
            </section>
          </Activity>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
