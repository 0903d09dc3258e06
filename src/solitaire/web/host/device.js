// What kind of browser this is, where no feature tells. Workers use it too, so it reads only the user agent.

/**
 * Safari, and every browser on an iPhone or iPad, whatever it calls itself. Chromium also says "AppleWebKit", but with
 * "Chrome/", which its namesakes on iOS leave out.
 */
export const isWebKit = /^(?!.*Chrom(e|ium)\/).*AppleWebKit\//.test(globalThis.navigator?.userAgent ?? "");

/** An iPhone or an iPad, which may pose as a Mac. Only a page can tell. */
export const isIos = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (isWebKit && /Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** The page was opened from an Apple device's home screen or Dock, and has no browser around it. */
export const isHomeScreenApp = () =>
  ("standalone" in navigator && navigator.standalone === true) ||
  (isWebKit && matchMedia("(display-mode: standalone)").matches);

/** A tab on an Apple device, whose storage WebKit deletes after seven days without a visit. */
export const isSafariTab = () => (isIos() || (isWebKit && /Macintosh/.test(navigator.userAgent))) && !isHomeScreenApp();
