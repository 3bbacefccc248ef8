// A group of tabs. A hidden panel keeps its state, but does no work.
import { Tabs } from "radix-ui";
import { Activity, type ReactNode } from "react";
import { useInspection } from "../document/store.ts";
import { isEmbedded } from "../share/embed.ts";
import { Boundary } from "./Boundary.tsx";
import { PANELS, SOURCE_PANEL } from "./panels.ts";
import { useIsNarrow } from "./screen.ts";
import { type GroupName, showPanel, useTabs } from "./store.ts";
import "./tabs.css";

export function TabGroup({ name }: { readonly name: GroupName }): ReactNode {
  const sourceLanguage = useInspection((answer) => answer?.reply.language);
  const all = useIsNarrow() || isEmbedded ? [SOURCE_PANEL, ...PANELS] : PANELS;
  const panels = all.filter(({ group, language = sourceLanguage }) => group === name && language === sourceLanguage);
  const chosen = useTabs((tabs) => tabs[name]);
  const shown = (panels.find(({ id }) => id === chosen) ?? panels[0]!).id;
  return (
    <Tabs.Root className="tab-group" value={shown} onValueChange={(id) => showPanel(name, id)}>
      <Tabs.List className="tab-list" aria-label={name}>
        {panels.map(({ id, title, Badge }) => (
          <Tabs.Trigger key={id} className="tab" value={id}>
            {title}
            {Badge && <Badge />}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {panels.map(({ id, region, Content }) => (
        <Tabs.Content key={id} className="tab-panel" value={id} forceMount hidden={id !== shown}>
          <Activity mode={id === shown || id === SOURCE_PANEL.id ? "visible" : "hidden"}>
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
