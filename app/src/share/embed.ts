// The addresses of the full page and of its compact form for an iframe.

export const isEmbedded = new URLSearchParams(location.search).has("embed");

export const pageAddress = (fragment: string): string => location.origin + location.pathname + fragment;

export function embedCode(fragment: string): string {
  const frame = document.createElement("iframe");
  frame.src = pageAddress(`?embed${fragment}`);
  frame.title = "Phiddle";
  frame.width = "100%";
  frame.height = "480";
  frame.loading = "lazy";
  frame.style.border = "1px solid #8886";
  return frame.outerHTML;
}
