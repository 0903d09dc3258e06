// The size of the page's words, which follows the browser's text size.

const LARGE = 22;

/** The size of the page's words, in pixels. */
export const rem = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/** Whether words are so large that a long message may have to scroll. */
export const largeWords = () => rem() > LARGE;
