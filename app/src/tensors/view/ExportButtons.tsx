// Saves all slices of what a card shows.
import { type ReactNode, useState } from "react";
import { download } from "../../ui/download.ts";
import { exportTensor, type FileFormat } from "./exports.ts";
import type { Viewing } from "./useViewed.ts";

export function ExportButtons({ tensor, version }: Viewing): ReactNode {
  const [problem, setProblem] = useState<string>();
  const save = (format: FileFormat): void => {
    const outcome = exportTensor(tensor, version, format);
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
      {problem && <p role="alert">{problem}</p>}
    </>
  );
}
