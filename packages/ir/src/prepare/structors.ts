/** The function, of type `void ()`, that an engine calls before the entry, if the module has it. */
export const CONSTRUCTORS = "phiddle.constructors";
/** The function, of type `void ()`, that an engine calls after `main` returns or `exit` is called. */
export const DESTRUCTORS = "phiddle.destructors";
