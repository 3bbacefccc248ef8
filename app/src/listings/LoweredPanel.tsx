// The selected MLIR function, lowered to LLVM IR.
import type { ReactNode } from "react";
import { shallow } from "zustand/shallow";
import { NoFunction } from "../document/NoFunction.tsx";
import { IR_LANGUAGE } from "../languages/index.ts";
import { Explanation } from "../problems/Explanation.tsx";
import { type FunctionTarget, useTarget } from "../state/inspection.ts";
import { lazyComponent } from "../ui/lazyComponent.ts";
import { Staleness } from "../ui/Staleness.tsx";
import { analyst, createQuery, useQuery } from "../workers/query.ts";

const ListingViewer = lazyComponent(async () => (await import("./ListingViewer.tsx")).ListingViewer);

const listings = createQuery(analyst, (engine, target: FunctionTarget) => engine.emit({ ...target, to: "llvm" }));

export function LoweredPanel(): ReactNode {
  const target = useTarget();
  const answer = useQuery(listings, target);
  if (!target) return <NoFunction />;
  if (!answer) return <p className="placeholder">Lowering…</p>;

  const { request, reply } = answer;
  return (
    <Staleness isStale={!shallow(request, target)}>
      {reply.text === undefined ? (
        <Explanation reply={reply} source={request.source} />
      ) : (
        <ListingViewer label="Lowered LLVM IR" language={IR_LANGUAGE} text={reply.text} />
      )}
    </Staleness>
  );
}
