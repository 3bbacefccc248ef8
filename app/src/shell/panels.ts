// Every panel, in the order of its tab. The first of a group is the one shown at the start.
import type { Language } from "@phiddle/engine/protocol";
import type { ComponentType } from "react";
import { COMPARE_PANEL } from "../compare/store.ts";
import { InputsBadge } from "../inputs/InputsBadge.tsx";
import { OutputBadge, OutputPanel } from "../output/OutputPanel.tsx";
import { ProblemsBadge, ProblemsPanel } from "../problems/ProblemsPanel.tsx";
import { ResultsPanel } from "../results/ResultsPanel.tsx";
import { later } from "../ui/later.ts";
import type { GroupName } from "./store.ts";

interface PanelDefinition {
  /** One word. Links and drafts hold it, so it stays as it is when the title changes. */
  readonly id: string;
  readonly title: string;
  readonly group: GroupName;
  /** The accessible name, if the panel is a landmark. */
  readonly region?: string;
  /** The only source language that it is for, if not for all. */
  readonly language?: Language;
  /** Its effects run only while it is shown. */
  readonly Content: ComponentType;
  readonly Badge?: ComponentType;
}

const BenchmarkPanel = later(async () => (await import("../benchmark/BenchmarkPanel.tsx")).BenchmarkPanel);
const ValuesPanel = later(async () => (await import("../debugger/values/ValuesPanel.tsx")).ValuesPanel);
const GraphPanel = later(async () => (await import("../graph/GraphPanel.tsx")).GraphPanel);
const InputsPanel = later(async () => (await import("../inputs/InputsPanel.tsx")).InputsPanel);
const LoweredPanel = later(async () => (await import("../listings/LoweredPanel.tsx")).LoweredPanel);
const WatPanel = later(async () => (await import("../listings/WatPanel.tsx")).WatPanel);
const PipelinePanel = later(async () => (await import("../pipeline/PipelinePanel.tsx")).PipelinePanel);
const ComparePanel = later(async () => (await import("../compare/ComparePanel.tsx")).ComparePanel);

/** It has a pane of its own, or a tab on a narrow screen. There it lives on while hidden, so that Undo does. */
export const SOURCE_PANEL: PanelDefinition = {
  id: "Source",
  title: "Source",
  group: "Program",
  Content: later(async () => (await import("../editor/SourceEditor.tsx")).SourceEditor),
};

export const PANELS: readonly PanelDefinition[] = [
  { id: "Graph", title: "Graph", group: "Program", region: "Control-flow graph", Content: GraphPanel },
  { id: "Inputs", title: "Inputs", group: "Program", Content: InputsPanel, Badge: InputsBadge },
  { id: "Lowered", title: "Lowered IR", group: "Program", language: "mlir", Content: LoweredPanel },
  { id: "Pipeline", title: "Pipeline", group: "Program", Content: PipelinePanel },
  { id: "WAT", title: "WAT", group: "Program", Content: WatPanel },
  { id: COMPARE_PANEL, title: "Compare", group: "Program", Content: ComparePanel },
  { id: "Results", title: "Results", group: "Outcome", region: "Results", Content: ResultsPanel },
  { id: "Values", title: "Values", group: "Outcome", Content: ValuesPanel },
  { id: "Output", title: "Output", group: "Outcome", Content: OutputPanel, Badge: OutputBadge },
  { id: "Benchmark", title: "Benchmark", group: "Outcome", Content: BenchmarkPanel },
  { id: "Problems", title: "Problems", group: "Outcome", Content: ProblemsPanel, Badge: ProblemsBadge },
];
