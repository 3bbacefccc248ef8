// Keeps small choices, such as the theme, between visits. Where storage is blocked or full they last for this visit.

export const preferences: Pick<Storage, "getItem" | "setItem"> = {
  getItem(key) {
    try {
      return localStorage.getItem(`phiddle:${key}`);
    } catch {
      return null;
    }
  },
  setItem(key, value) {
    try {
      localStorage.setItem(`phiddle:${key}`, value);
    } catch {
      // Nothing of the user's work is lost.
    }
  },
};
