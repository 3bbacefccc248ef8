// The selected function, compiled to WebAssembly text.
import { lazy, type ReactNode } from "react";
import { NoFunction } from "../document/NoFunction.tsx";
import { type Target, useTarget } from "../document/store.ts";
import { Explanation } from "../problems/Explanation.tsx";
import { Staleness } from "../ui/Staleness.tsx";
import { analyst, createQuery, useQuery } from "../workers/query.ts";

const WatViewer = lazy(() => import("./WatViewer.tsx"));

const listings = createQuery(analyst, (workbench, target: Target) => workbench.emit({ ...target, to: "wat" }));

export function WatPanel(): ReactNode {
  const target = useTarget();
  const answer = useQuery(listings, target);
  if (!target) return <NoFunction />;
  if (!answer) return <p className="placeholder">Compiling…</p>;

  const { request, reply } = answer;
  return (
    <Staleness isStale={request.source !== target.source || request.function !== target.function}>
      {reply.text === undefined ? (
        <Explanation reply={reply} source={request.source} />
      ) : (
        <WatViewer text={reply.text} />
      )}
    </Staleness>
  );
}
