// Saves all slices of what a card shows.
import type { Tensor } from "@phiddle/protocol";
import { type ReactNode, useState } from "react";
import { formatCount } from "../../ui/counts.ts";
import { download } from "../../ui/download.ts";
import { exportTensor, type FileFormat } from "./exports.ts";
import type { TensorVersion } from "./versions.ts";

export interface Exported {
  readonly tensor: Tensor;
  readonly version: TensorVersion;
  /** The step whose values these are, if they are neither the first nor the last. */
  readonly step?: number;
}

export function ExportButtons({ tensor, version, step }: Exported): ReactNode {
  const [problem, setProblem] = useState<string>();
  const save = (format: FileFormat): void => {
    const outcome = exportTensor(tensor, version, format, step);
    setProblem("problem" in outcome ? outcome.problem : undefined);
    if ("file" in outcome) download(outcome.file, outcome.name);
  };
  return (
    <>
      <fieldset className="view-row is-last" aria-label="Export">
        <span>Export</span>
        <button onClick={() => save("npy")}>.npy</button>
        <button onClick={() => save("csv")}>CSV</button>
      </fieldset>
      {step !== undefined && (
        <p className="view-caveat">
          The run is paused, so this saves the values at step {formatCount(step)}. For the result, end debugging first.
        </p>
      )}
      {problem && <p role="alert">{problem}</p>}
    </>
  );
}
