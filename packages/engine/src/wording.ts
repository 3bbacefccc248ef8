// Words that the engine's messages share.

/** Such as `1,204`, whatever the user's locale. */
export const countText = (count: number): string => count.toLocaleString("en-US");
