// The graph of a function in some other text than the source.
import type { Commands, FunctionRequest } from "@phiddle/protocol";
import { type ReactNode, useMemo } from "react";
import { shallow } from "zustand/shallow";
import { Explanation } from "../problems/Explanation.tsx";
import { Staleness } from "../ui/Staleness.tsx";
import { type EngineQuery, useQuery } from "../workers/query.ts";
import { GraphView } from "./GraphView.tsx";
import { NO_OVERLAY } from "./overlay/useOverlay.ts";

interface Props extends Pick<FunctionRequest, "source" | "dump" | "function"> {
  /** Each graph that is shown at once needs its own. */
  readonly query: EngineQuery<FunctionRequest, ReturnType<Commands["graph"]>>;
}

export function DetachedGraph({ query, source, dump, function: name }: Props): ReactNode {
  const request = useMemo(() => ({ source, dump, function: name }), [source, dump, name]);
  const answer = useQuery(query, request);
  if (!answer) return null;
  if (!answer.reply.graph) return <Explanation reply={answer.reply} source={answer.request.source} />;
  return (
    <Staleness isStale={!shallow(answer.request, request)}>
      <GraphView graph={answer.reply.graph} overlay={NO_OVERLAY} isDetached />
    </Staleness>
  );
}
