// An error or a warning at the head of a panel.
import type { ReactNode } from "react";
import { Icon } from "../ui/Icon.tsx";
import "./callout.css";

interface Props {
  readonly tone: "error" | "warning";
  readonly title: string;
  readonly children: ReactNode;
}

export function Callout({ tone, title, children }: Props): ReactNode {
  return (
    <div className={`callout callout-${tone}`}>
      <h2>
        <Icon name={tone} />
        {title}
      </h2>
      {children}
    </div>
  );
}
