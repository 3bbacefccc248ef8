// Leads from the open pair to its neighbours, and back to the table.
import type { Pair } from "@phiddle/protocol";
import { type ReactNode, useEffect, useRef } from "react";
import { Icon, type IconName } from "../ui/Icon.tsx";
import "./pager.css";
import { openPair } from "./VerdictTable.tsx";

export function Pager({ pairs, open }: { readonly pairs: readonly Pair[]; readonly open: number }): ReactNode {
  const back = useRef<HTMLButtonElement>(null);
  // The row that had the keyboard has just been hidden.
  useEffect(() => {
    if (document.activeElement?.closest(".verdicts")) back.current!.focus();
  }, []);
  const neighbour = (name: string, icon: IconName, pair: Pair | undefined): ReactNode => (
    <button className="quiet" aria-label={name} title={name} disabled={!pair} onClick={() => openPair(pair)}>
      <Icon name={icon} />
    </button>
  );
  return (
    <div className="panel-bar compare-pager">
      <button ref={back} className="quiet" onClick={() => openPair(undefined)}>
        <Icon name="back" />
        All pairs
      </button>
      <code title={pairs[open]!.title}>{pairs[open]!.title}</code>
      {neighbour("Previous pair", "back", pairs[open - 1])}
      <small className="muted">
        {open + 1} of {pairs.length}
      </small>
      {neighbour("Next pair", "forward", pairs[open + 1])}
    </div>
  );
}
