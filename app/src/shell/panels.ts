// What each panel is. `PANEL_GROUPS` has the order of their tabs.
import type { ComponentType } from "react";
import { InputsBadge } from "../inputs/InputsBadge.tsx";
import { OutputBadge, OutputPanel } from "../output/OutputPanel.tsx";
import { ProblemsBadge, ProblemsPanel } from "../problems/ProblemsPanel.tsx";
import { ResultsPanel } from "../results/ResultsPanel.tsx";
import type { PanelId } from "../state/workspace.ts";
import { lazyComponent } from "../ui/lazyComponent.ts";

interface PanelDefinition {
  readonly title: string;
  /** The accessible name, if the panel is a landmark. */
  readonly region?: string;
  /** It has a tab only while the source is in a language that is lowered. */
  readonly needsLowering?: boolean;
  /** Its effects run only while it is shown. */
  readonly Content: ComponentType;
  readonly Badge?: ComponentType;
}

const BenchmarkPanel = lazyComponent(async () => (await import("../benchmark/BenchmarkPanel.tsx")).BenchmarkPanel);
const ValuesPanel = lazyComponent(async () => (await import("../debugger/values/ValuesPanel.tsx")).ValuesPanel);
const GraphPanel = lazyComponent(async () => (await import("../graph/GraphPanel.tsx")).GraphPanel);
const DataflowPanel = lazyComponent(async () => (await import("../dataflow/DataflowPanel.tsx")).DataflowPanel);
const InputsPanel = lazyComponent(async () => (await import("../inputs/InputsPanel.tsx")).InputsPanel);
const LoweredPanel = lazyComponent(async () => (await import("../listings/LoweredPanel.tsx")).LoweredPanel);
const WatPanel = lazyComponent(async () => (await import("../listings/WatPanel.tsx")).WatPanel);
const PipelinePanel = lazyComponent(async () => (await import("../pipeline/PipelinePanel.tsx")).PipelinePanel);
const ComparePanel = lazyComponent(async () => (await import("../compare/ComparePanel.tsx")).ComparePanel);
const SourcePanel = lazyComponent(async () => (await import("./panes/SourcePanel.tsx")).SourcePanel);

export const PANELS: Readonly<Record<PanelId, PanelDefinition>> = {
  // It has a pane of its own, or a tab on a narrow screen.
  Source: { title: "Source", Content: SourcePanel },
  Graph: { title: "Graph", region: "Control-flow graph", Content: GraphPanel },
  Dataflow: { title: "Data flow", region: "Data flow", Content: DataflowPanel },
  Inputs: { title: "Inputs", Content: InputsPanel, Badge: InputsBadge },
  Lowered: { title: "Lowered IR", needsLowering: true, Content: LoweredPanel },
  Pipeline: { title: "Pipeline", Content: PipelinePanel },
  WAT: { title: "WAT", Content: WatPanel },
  Compare: { title: "Compare", Content: ComparePanel },
  Results: { title: "Results", region: "Results", Content: ResultsPanel },
  Values: { title: "Values", Content: ValuesPanel },
  Output: { title: "Output", Content: OutputPanel, Badge: OutputBadge },
  Benchmark: { title: "Benchmark", Content: BenchmarkPanel },
  Problems: { title: "Problems", Content: ProblemsPanel, Badge: ProblemsBadge },
};
