// Opens an example. Undo in the editor brings back the text that it replaced.
import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";
import { Icon } from "../ui/Icon.tsx";
import "./examples.css";
import { openExample } from "./examples.ts";
import { GALLERY } from "./gallery.ts";

export function ExamplesMenu(): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className="quiet">
        Examples
        <Icon name="chevron" />
      </DropdownMenu.Trigger>
      <DropdownMenu.Content className="floating menu examples" align="start" sideOffset={4} collisionPadding={8}>
        {Object.entries(GALLERY).map(([group, examples]) => (
          <DropdownMenu.Group key={group} aria-label={group}>
            <DropdownMenu.Label className="caption">{group}</DropdownMenu.Label>
            {examples.map((example) => (
              <DropdownMenu.Item key={example.title} className="menu-item" onSelect={() => openExample(example)}>
                <strong>{example.title}</strong>
                <span className="muted">{example.summary}</span>
              </DropdownMenu.Item>
            ))}
          </DropdownMenu.Group>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
