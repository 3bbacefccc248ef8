// Keeps a pane that is loading, or has failed, from taking the page and the user's text with it.
import { internalError } from "@phiddle/protocol";
import { Component, type ReactNode, Suspense, useEffect, useState } from "react";
import { Callout } from "../problems/Callout.tsx";
import { Explanation } from "../problems/Explanation.tsx";
import { BUG_LINK_LABEL, shareBug } from "../share/bugLink.ts";
import { shownText, useWorkspace } from "../state/workspace.ts";
import { LoadFailure } from "../workers/failures.ts";

interface BoundaryState {
  readonly failure?: Error;
}

export class Boundary extends Component<{ readonly children: ReactNode }, BoundaryState> {
  override state: BoundaryState = {};

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { failure: error instanceof Error ? error : new Error(String(error)) };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (!failure) return <Suspense fallback={<p className="placeholder">Loading…</p>}>{this.props.children}</Suspense>;
    if (failure instanceof LoadFailure) return <NotLoaded />;
    return <Bug reason={failure.message} onRetry={() => this.setState({ failure: undefined })} />;
  }
}

/** A browser asks for a module only once, so nothing but a reload helps. */
function NotLoaded(): ReactNode {
  return (
    <Callout tone="warning" title="This pane could not be loaded">
      <p>Check the connection. Your work is kept when the page reloads.</p>
      <p className="callout-actions">
        <button onClick={() => location.reload()}>Reload the page</button>
      </p>
    </Callout>
  );
}

function Bug({ reason, onRetry }: { readonly reason: string; readonly onRetry: () => void }): ReactNode {
  const [workspace] = useState(useWorkspace.getState);
  const [outcome, setOutcome] = useState<string>();
  // A hidden pane may have failed long ago, on another text.
  const isOutdated = useWorkspace((now) => shownText(now) !== shownText(workspace));
  useEffect(() => {
    if (isOutdated) onRetry();
  }, [isOutdated, onRetry]);
  return (
    <Explanation reply={internalError(reason)} source="">
      <p className="callout-actions">
        <button onClick={onRetry}>Try again</button>
        <button onClick={() => void shareBug(workspace).then(setOutcome)}>{BUG_LINK_LABEL}</button>
        <span className="muted">{outcome}</span>
      </p>
    </Explanation>
  );
}
