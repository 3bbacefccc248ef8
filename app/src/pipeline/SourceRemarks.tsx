// The optimiser's remarks, in the margin to the right of their lines. They go as soon as the source changes.
import type { RemarkView } from "@phiddle/protocol";
import { type ReactNode, useMemo } from "react";
import { spanLocator } from "../document/positions.ts";
import { Margin } from "../editor/Margin.tsx";
import type { Editor } from "../editor/monaco.ts";
import { allowReordering } from "../state/run.ts";
import { useMoment } from "../state/session.ts";
import { Icon } from "../ui/Icon.tsx";
import { useIsCurrent, usePipeline } from "./queries.ts";
import "./remarks.css";

export function SourceRemarks({ editor }: { readonly editor: Editor }): ReactNode {
  const answer = usePipeline();
  const isCurrent = useIsCurrent(answer?.request);
  // While stepping, the margin is for values.
  const isStepping = useMoment() !== undefined;
  if (!answer?.reply.remarks?.length || !isCurrent || isStepping) return null;
  return <Remarks editor={editor} source={answer.request.source} remarks={answer.reply.remarks} />;
}

interface Props {
  readonly editor: Editor;
  readonly source: string;
  readonly remarks: readonly RemarkView[];
}

function Remarks({ editor, source, remarks }: Props): ReactNode {
  const locate = useMemo(() => spanLocator(source), [source]);
  return (
    <Margin editor={editor} notes={remarks} locate={locate}>
      {(ofLine) => ofLine.map((remark, index) => <Remark key={index} remark={remark} />)}
    </Margin>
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
