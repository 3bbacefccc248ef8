// Opens an example afresh. What the page held stays a draft.
import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";
import { Menu, MenuItem } from "../ui/Menu.tsx";
import { GALLERY, openExample } from "./gallery.ts";
import "./examples.css";

export function ExamplesMenu(): ReactNode {
  return (
    <Menu title="Examples" className="examples">
      {Object.entries(GALLERY).map(([group, examples]) => (
        <DropdownMenu.Group key={group} aria-label={group}>
          <DropdownMenu.Label className="caption">{group}</DropdownMenu.Label>
          {examples.map((example) => (
            <MenuItem
              key={example.title}
              title={example.title}
              hint={example.summary}
              onSelect={() => openExample(example)}
            />
          ))}
        </DropdownMenu.Group>
      ))}
    </Menu>
  );
}
