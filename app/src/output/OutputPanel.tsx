// What the last run printed.
import type { ReactNode } from "react";
import { LastRun } from "../runs/LastRun.tsx";
import { useRuns } from "../runs/store.ts";
import { Badge } from "../ui/Badge.tsx";
import "./output.css";

/** Laying out more text than this would freeze the page. */
const MAX_SHOWN_CHARACTERS = 200_000;

export function OutputPanel(): ReactNode {
  return (
    <LastRun>
      {({ view: { stdout, stderr } }) =>
        stdout || stderr ? (
          <div className="output">
            <Stream name="stdout" text={stdout} />
            <Stream name="stderr" text={stderr} />
          </div>
        ) : (
          <p className="placeholder">The run printed nothing.</p>
        )
      }
    </LastRun>
  );
}

export function OutputBadge(): ReactNode {
  const view = useRuns(({ result }) => result?.view);
  return view && <Badge count={countLines(view.stdout) + countLines(view.stderr)} />;
}

function Stream({ name, text }: { readonly name: string; readonly text: string }): ReactNode {
  if (!text) return null;
  const hidden = text.length - MAX_SHOWN_CHARACTERS;
  return (
    <div>
      <h2>{name}</h2>
      <pre>{text.slice(0, MAX_SHOWN_CHARACTERS)}</pre>
      {hidden > 0 && <p className="muted">{hidden.toLocaleString("en")} more characters are not shown.</p>}
    </div>
  );
}

function countLines(text: string): number {
  return text ? text.trimEnd().split("\n").length : 0;
}
