// The page's one status element.
import { type ReactNode, useEffect, useState } from "react";
import { useCompareSummary } from "../compare/activity.ts";
import { summarizeSession } from "../debugger/status.ts";
import { summarizeRun } from "../runs/outcome.ts";
import { useAnnouncement } from "../state/announcement.ts";
import { useChangeSinceRun, useRuns } from "../state/run.ts";
import { useSession } from "../state/session.ts";
import { Icon } from "../ui/Icon.tsx";
import "./status.css";

export function Status(): ReactNode {
  const { phase, result } = useRuns();
  const change = useChangeSinceRun();
  const session = useSession();
  const { announcement } = useAnnouncement();
  const comparison = useCompareSummary();
  const { tone, text } = announcement ?? comparison ?? summarizeSession(session) ?? summarizeRun(phase, result, change);
  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/no-redundant-roles -- Some screen readers announce changes only with the role. */}
      <output role="status" className="status-message" title={text}>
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
    <span className="status-progress">
      <progress aria-label="Working" style={{ backgroundPositionX: `${(seconds % 4) * (100 / 3)}%` }} />
      {seconds} s
    </span>
  );
}
