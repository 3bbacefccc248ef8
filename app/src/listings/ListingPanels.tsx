// The selected function as the compiler writes it: lowered to LLVM IR, and compiled to WebAssembly text.
import type { EmitOptions, EmitReply } from "@phiddle/engine/protocol";
import { lazy, type ReactNode, useMemo } from "react";
import { shallow } from "zustand/shallow";
import { NoFunction } from "../document/NoFunction.tsx";
import { useTarget } from "../document/store.ts";
import { Explanation } from "../problems/Explanation.tsx";
import { useRuns } from "../runs/store.ts";
import { Staleness } from "../ui/Staleness.tsx";
import { analyst, createQuery, type Query, useQuery } from "../workers/query.ts";

const ListingViewer = lazy(() => import("./ListingViewer.tsx"));

const createListings = (): Query<EmitOptions, EmitReply> =>
  createQuery(analyst, (workbench, request: EmitOptions) => workbench.emit(request));
const LISTINGS = { llvm: createListings(), wat: createListings() };

export function LoweredPanel(): ReactNode {
  return <Listing to="llvm" label="Lowered LLVM IR" />;
}

export function WatPanel(): ReactNode {
  return <Listing to="wat" label="WebAssembly text" />;
}

function Listing({ to, label }: { readonly to: keyof typeof LISTINGS; readonly label: string }): ReactNode {
  const target = useTarget();
  const reassociate = useRuns((state) => state.reassociate);
  const wanted = useMemo(() => target && { ...target, to, reassociate }, [target, to, reassociate]);
  const answer = useQuery(LISTINGS[to], wanted);
  if (!target) return <NoFunction />;
  if (!answer) return <p className="placeholder">Compiling…</p>;

  const { request, reply } = answer;
  return (
    <Staleness isStale={!shallow<EmitOptions | undefined>(request, wanted)}>
      {reply.text === undefined ? (
        <Explanation reply={reply} source={request.source} />
      ) : (
        <ListingViewer label={label} language={to} text={reply.text} />
      )}
    </Staleness>
  );
}
