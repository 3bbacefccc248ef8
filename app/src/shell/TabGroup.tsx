// A group of tabs. A hidden panel keeps its state, but does no work.
import { Tabs } from "radix-ui";
import { Activity, type ReactNode } from "react";
import { useInspection } from "../document/store.ts";
import { isEmbedded } from "../share/embed.ts";
import { Boundary } from "./Boundary.tsx";
import { PANELS, SOURCE_PANEL } from "./panels.ts";
import { useIsNarrow } from "./screen.ts";
import { type GroupName, showPanel, useTabs } from "./store.ts";

/** A tab's value becomes part of its elements' ids, which can have no spaces. */
const idOf = (title: string): string => encodeURIComponent(title);

export function TabGroup({ name }: { readonly name: GroupName }): ReactNode {
  const sourceLanguage = useInspection((answer) => answer?.reply.language);
  const all = useIsNarrow() || isEmbedded ? [SOURCE_PANEL, ...PANELS] : PANELS;
  const panels = all.filter(({ group, language = sourceLanguage }) => group === name && language === sourceLanguage);
  const chosen = useTabs((tabs) => tabs[name]);
  const shown = (panels.find(({ title }) => title === chosen) ?? panels[0]!).title;
  return (
    <Tabs.Root
      className="tab-group"
      value={idOf(shown)}
      onValueChange={(id) => showPanel(name, decodeURIComponent(id))}
    >
      <Tabs.List className="tab-list" aria-label={name}>
        {panels.map(({ title, Badge }) => (
          <Tabs.Trigger key={title} className="tab" value={idOf(title)}>
            {title}
            {Badge && <Badge />}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {panels.map(({ title, region, Content }) => (
        <Tabs.Content key={title} className="tab-panel" value={idOf(title)} forceMount hidden={title !== shown}>
          <Activity mode={title === shown || title === SOURCE_PANEL.title ? "visible" : "hidden"}>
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
