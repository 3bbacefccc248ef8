// The page's one status element.
import { type ReactNode, useEffect, useState } from "react";
import { useCompareSummary } from "../compare/store.ts";
import { summarizeSession } from "../debugger/status.ts";
import { useSession } from "../debugger/store.ts";
import { useAnnouncement } from "../share/announce.ts";
import { Icon } from "../ui/Icon.tsx";
import { summarize } from "./outcome.ts";
import { useChangeSinceRun, useRuns } from "./store.ts";

export function RunStatus(): ReactNode {
  const { phase, result } = useRuns();
  const change = useChangeSinceRun();
  const session = useSession();
  const { announcement } = useAnnouncement();
  const comparison = useCompareSummary();
  const { tone, text } = announcement ?? comparison ?? summarizeSession(session) ?? summarize(phase, result, change);
  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/no-redundant-roles -- Some screen readers announce changes only with the role. */}
      <output role="status" className="run-status" title={text}>
        <Icon name={tone} />
        <span>{text}</span>
      </output>
      {tone === "busy" && <Progress />}
    </>
  );
}

/** Outside the status, which a screen reader would read out again each second. */
function Progress(): ReactNode {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const clock = setInterval(() => setSeconds((passed) => passed + 1), 1000);
    return () => clearInterval(clock);
  }, []);
  if (seconds === 0) return null;
  return (
    <span className="run-progress">
      <progress aria-label="Working" style={{ backgroundPositionX: `${(seconds % 4) * (100 / 3)}%` }} />
      {seconds} s
    </span>
  );
}
