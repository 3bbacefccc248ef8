// The page's questions about the optimiser and the back end.
import type { PipelineQueries } from "../protocol/index.ts";
import { measure } from "./measure.ts";
import { viewPipeline, viewStage } from "./stages.ts";
import { viewWat } from "./wat.ts";

export const pipelineQueries: PipelineQueries = { pipeline: viewPipeline, stage: viewStage, wat: viewWat, measure };
