// The optimiser's remarks, in the margin to the right of their lines. They go as soon as the source changes.
import type { RemarkView } from "@phiddle/engine/protocol";
import { group } from "d3";
import { type ReactNode, useMemo } from "react";
import { useVisibleRows } from "../debugger/source/InlineValues.tsx";
import { useMoment } from "../debugger/store.ts";
import { spanLocator } from "../document/positions.ts";
import type { Editor } from "../editor/monaco.ts";
import { allowReordering } from "../runs/run.ts";
import { Icon } from "../ui/Icon.tsx";
import "./pipeline.css";
import { useIsCurrent, usePipeline } from "./queries.ts";

export function SourceRemarks({ editor }: { readonly editor: Editor }): ReactNode {
  const answer = usePipeline();
  const isCurrent = useIsCurrent(answer?.request);
  // While stepping, the margin is for values.
  const isStepping = useMoment() !== undefined;
  if (!answer?.reply.remarks?.length || !isCurrent || isStepping) return null;
  return <Margin editor={editor} source={answer.request.source} remarks={answer.reply.remarks} />;
}

interface Props {
  readonly editor: Editor;
  readonly source: string;
  readonly remarks: readonly RemarkView[];
}

function Margin({ editor, source, remarks }: Props): ReactNode {
  const byLine = useMemo(() => {
    const locate = spanLocator(source);
    return group(remarks, ({ span }) => locate(span).startLineNumber);
  }, [source, remarks]);
  const rows = useVisibleRows(editor).filter(({ line }) => byLine.has(line));
  return (
    <div className="remarks">
      {rows.map(({ line, top, end }) => (
        <div key={line} className="remarks-row" data-line={line} style={{ top }}>
          <span style={{ width: end }} />
          {byLine.get(line)!.map((remark, index) => (
            <Remark key={index} remark={remark} />
          ))}
        </div>
      ))}
    </div>
  );
}

function Remark({ remark: { kind, message, asksToReorder } }: { readonly remark: RemarkView }): ReactNode {
  const content = (
    <>
      <Icon name={kind === "applied" ? "ok" : "note"} />
      <span>{message}</span>
    </>
  );
  if (!asksToReorder) {
    return (
      <p className="chip remark" data-kind={kind}>
        {content}
      </p>
    );
  }
  return (
    <button
      className="chip remark"
      title="Click to allow it. Rounding may change."
      onClick={() => allowReordering(true)}
    >
      {content}
    </button>
  );
}
