// The call stack, and the memory and values of the chosen call.
import type { ReactNode } from "react";
import { MomentEnding } from "../../results/Ending.tsx";
import { move, useMoment } from "../../state/session.ts";
import { useWorkspace } from "../../state/workspace.ts";
import { pause } from "../playback.ts";
import { CallStack } from "./CallStack.tsx";
import "./inspector.css";
import { MemoryTable } from "./MemoryTable.tsx";
import { ValueTable } from "./ValueTable.tsx";

export function ValuesPanel(): ReactNode {
  const moment = useMoment();
  const chosen = useWorkspace(({ frame }) => frame);
  if (!moment) return <Invitation />;
  const { frames, values, memory, step } = moment;
  const index = chosen ?? frames.length - 1;
  const frame = frames[index];
  return (
    // Rows must hold still to be clicked.
    <div className="inspector" onPointerDownCapture={pause}>
      <MomentEnding moment={moment} />
      <CallStack frames={frames} chosen={index} />
      {memory.length > 0 && <MemoryTable memory={memory} step={step} position={`${step} ${index}`} />}
      {frame && values.length > 0 ? (
        <ValueTable key={frame.function} functionName={frame.function} values={values} position={`${step} ${index}`} />
      ) : (
        <p className="placeholder">This call has computed nothing yet.</p>
      )}
    </div>
  );
}

function Invitation(): ReactNode {
  return (
    <div className="placeholder inspector-invitation">
      <p>Step through the function to see every value, and click one to go to the step that computed it.</p>
      <button onClick={() => move({ kind: "stay" })}>Start debugging</button>
    </div>
  );
}
