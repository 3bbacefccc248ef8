// Keeps a pane that is loading, or has failed, from taking the page and the user's text with it.
import { Component, type ReactNode, Suspense } from "react";

interface State {
  readonly failure?: string;
}

export class Boundary extends Component<{ readonly children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: String(error) };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (failure === undefined) {
      return <Suspense fallback={<p className="placeholder">Loading…</p>}>{this.props.children}</Suspense>;
    }
    return (
      <div className="placeholder">
        <p>This pane could not be shown. {failure}</p>
        <p>
          <button onClick={() => this.setState({ failure: undefined })}>Try again</button>
        </p>
      </div>
    );
  }
}
