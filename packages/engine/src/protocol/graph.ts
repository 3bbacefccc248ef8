/** A function's control-flow graph, in the words of its source. */
export interface Graph {
  readonly function: string;
}
