// After a move that asked why: the links that lead further back.
import type { Lead } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { move } from "../state/session.ts";

export function Trail({ leads }: { readonly leads: readonly Lead[] }): ReactNode {
  return (
    <nav className="results-trail" aria-label="Where it came from">
      <span className="muted">From</span>
      {leads.map((lead, index) => (
        <button key={index} title="Go to the step that it came from" onClick={() => move(lead.move)}>
          {lead.text}
        </button>
      ))}
    </nav>
  );
}
