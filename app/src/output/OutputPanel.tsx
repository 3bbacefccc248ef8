// What the last run printed, or while debugging what has been printed so far.
import type { ReactNode } from "react";
import { Ending, MomentEnding } from "../results/Ending.tsx";
import { OutcomeFrame } from "../results/Outcome.tsx";
import { useRuns } from "../state/run.ts";
import { useMoment } from "../state/session.ts";
import { Badge } from "../ui/Badge.tsx";
import { formatCount } from "../ui/text.ts";
import "./output.css";

/** Laying out more text than this would freeze the page. */
const MAX_SHOWN_CHARACTERS = 200_000;

export function OutputPanel(): ReactNode {
  return (
    <OutcomeFrame>
      {({ moment, result }) => {
        const { stdout, stderr } = moment ?? result!.view;
        const nothing = moment ? "Nothing has been printed yet." : "The run printed nothing.";
        return (
          <div className="results">
            {moment ? (
              <MomentEnding moment={moment} />
            ) : (
              <Ending reply={result!.view} source={result!.request.source} values={result!.view.values} />
            )}
            {stdout || stderr ? (
              <div className="output">
                <Stream name="stdout" text={stdout} />
                <Stream name="stderr" text={stderr} />
              </div>
            ) : (
              <p className="placeholder">{nothing}</p>
            )}
          </div>
        );
      }}
    </OutcomeFrame>
  );
}

export function OutputBadge(): ReactNode {
  const lastView = useRuns(({ result }) => result?.view);
  const view = useMoment() ?? lastView;
  return view && <Badge count={countLines(view.stdout) + countLines(view.stderr)} />;
}

function Stream({ name, text }: { readonly name: string; readonly text: string }): ReactNode {
  if (!text) return null;
  const hidden = text.length - MAX_SHOWN_CHARACTERS;
  return (
    <div>
      <h2>{name}</h2>
      <pre>{text.slice(0, MAX_SHOWN_CHARACTERS)}</pre>
      {hidden > 0 && <p className="muted">{formatCount(hidden)} more characters are not shown.</p>}
    </div>
  );
}

function countLines(text: string): number {
  return text ? text.trimEnd().split("\n").length : 0;
}
