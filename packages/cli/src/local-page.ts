// Where `serve` puts the page, and so where `link` points by default.

export const LOOPBACK = "127.0.0.1";
/** Fixed, as a browser keeps drafts by address. Not Vite's, where the page's service worker would hide other sites. */
export const DEFAULT_PORT = 7433;

export const pageAt = (port: number): string => `http://${LOOPBACK}:${port}/`;
