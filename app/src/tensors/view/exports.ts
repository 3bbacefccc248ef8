// A tensor, as it is viewed, as a file.
import { Mark, type Tensor } from "@phiddle/protocol";
import { writeCsv, writeNpy } from "@phiddle/protocol/files";
import type { TensorVersion } from "./view.ts";

export type FileFormat = "npy" | "csv";

type ExportResult = { readonly file: Blob; readonly name: string } | { readonly problem: string };

/** `step` is the debugger's, if the run has not ended there. The name says so, as the file outlives the page. */
export function exportTensor(tensor: Tensor, version: TensorVersion, format: FileFormat, step?: number): ExportResult {
  const stem = tensor.name.match(/\w+/g)?.join("-") ?? "tensor";
  const name = `${stem}${version === "after" ? "" : `-${version}`}${step === undefined ? "" : `-at-step-${step}`}.${format}`;
  if (format === "csv") return { file: new Blob([writeCsv(tensor)], { type: "text/csv" }), name };
  if (tensor.marks?.some((mark) => mark !== Mark.none)) {
    return { problem: "Some elements are poison or undef, which .npy cannot hold. CSV names them." };
  }
  return { file: new Blob([writeNpy(tensor)]), name };
}
