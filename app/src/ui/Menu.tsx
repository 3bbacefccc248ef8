// A button of the header that drops a menu, and the items of one.
import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";
import { Icon } from "./Icon.tsx";
import "./menu.css";

interface MenuProps {
  readonly title: string;
  readonly className: string;
  readonly children: ReactNode;
}

export function Menu({ title, className, children }: MenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className="quiet">
        {title}
        <Icon name="chevron" />
      </DropdownMenu.Trigger>
      <DropdownMenu.Content className={`floating menu ${className}`} align="start" sideOffset={4} collisionPadding={8}>
        {children}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

interface ItemProps {
  readonly title: string;
  readonly hint: string;
  readonly isDisabled?: boolean;
  readonly onSelect: () => void;
}

export function MenuItem({ title, hint, isDisabled, onSelect }: ItemProps): ReactNode {
  return (
    <DropdownMenu.Item className="menu-item" disabled={isDisabled} onSelect={onSelect}>
      <strong>{title}</strong>
      <span className="muted">{hint}</span>
    </DropdownMenu.Item>
  );
}
