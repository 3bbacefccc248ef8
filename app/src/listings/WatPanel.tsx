// The selected function as WebAssembly text. Each line leads to its source, and the module can be downloaded.
import type { ReactNode } from "react";
import { NoFunction } from "../document/NoFunction.tsx";
import { revealSpan } from "../editor/reveal.ts";
import { useCompileRequest, useIsCurrent, watListings } from "../pipeline/queries.ts";
import { Explanation } from "../problems/Explanation.tsx";
import { download } from "../ui/browser/download.ts";
import { lazyComponent } from "../ui/lazyComponent.ts";
import { Staleness } from "../ui/Staleness.tsx";
import { formatCount } from "../ui/text.ts";
import { useQuery } from "../workers/query.ts";
import "./listings.css";

const ListingViewer = lazyComponent(async () => (await import("./ListingViewer.tsx")).ListingViewer);

export function WatPanel(): ReactNode {
  const wanted = useCompileRequest();
  const answer = useQuery(watListings, wanted);
  const isCurrent = useIsCurrent(answer?.request);
  if (!wanted) return <NoFunction />;
  if (!answer) return <p className="placeholder">Compiling…</p>;

  const { request, reply } = answer;
  const { text, spans, bytes } = reply;
  if (!text || !spans || !bytes) return <Explanation reply={reply} source={request.source} />;

  function revealSource(line: number): void {
    const span = spans![line - 1];
    if (span && isCurrent) revealSpan(span, "select");
  }
  const save = (): void => download(new Blob([bytes], { type: "application/wasm" }), `${request.function}.wasm`);
  return (
    <div className="wat">
      <div className="panel-bar">
        <span className="muted">{formatCount(bytes.length)} bytes. Click an instruction to see its source.</span>
        <button disabled={!isCurrent} onClick={save}>
          Download .wasm
        </button>
      </div>
      <Staleness isStale={!isCurrent}>
        <ListingViewer label="WebAssembly text" language="wat" text={text} onVisitLine={revealSource} />
      </Staleness>
    </div>
  );
}
