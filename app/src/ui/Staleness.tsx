// Fades content that no longer matches the document, and says why.
import type { ReactNode } from "react";
import "./staleness.css";

interface Props {
  readonly isStale: boolean;
  readonly reason?: string;
  readonly children: ReactNode;
}

export function Staleness({ isStale, reason, children }: Props): ReactNode {
  return (
    <div className="staleness" data-stale={isStale}>
      {reason && <p className="staleness-reason">{reason}</p>}
      <div className="staleness-content">{children}</div>
    </div>
  );
}
