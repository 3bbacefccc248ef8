// Puts text on the clipboard.

/** Says whether the browser allowed it. Safari does so only within the click, so the text may follow later. */
export async function copy(text: Promise<string>): Promise<boolean> {
  const type = "text/plain";
  const blob = text.then((content) => new Blob([content], { type }));
  // Whoever makes the text reports a failure to make it.
  blob.catch(() => undefined);
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
    return true;
  } catch {
    return false;
  }
}
