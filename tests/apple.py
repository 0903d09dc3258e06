"""Scripts that give another browser the faults and limits of Safari on an iPhone or iPad."""

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT} Version/18.3 Mobile/15E148 Safari/604.1"
IPAD = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/18.3 Safari/605.1.15"

BROKEN_GC = """WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct(Instance, parts) {
  const made = new Instance(...parts);
  if (made.exports.trampoline_call) throw new Error("GC is broken");
  return made;
} });
WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, { async apply(instantiate, _, parts) {
  const made = await instantiate(...parts);
  if (made.exports?.JsvError_Check) throw new Error("GC is broken");
  return made;
} });"""
"""For a worker, which then fails if it uses either of Pyodide's GC modules."""

SAFARI_16 = """for (const [owner, names] of [
  [AbortSignal, "any"], [Promise, "withResolvers try"], [Object, "groupBy"], [Map, "groupBy"], [URL, "canParse parse"],
  [Set.prototype, "union intersection difference isSubsetOf"], [Response.prototype, "bytes"], [Blob.prototype, "bytes"],
  [Iterator.prototype, "map filter flatMap find some every toArray"], [globalThis, "requestIdleCallback"],
  [WebAssembly, "JSTag Suspending promising"],
]) for (const name of names.split(" ")) delete owner[name];"""
"""Takes away what came after Safari 16.4, from a page or a worker."""

SHARE_SHEET = """window.shared = [];
navigator.canShare = () => true;
navigator.share = async (data) => {
  if (!["click", "submit"].includes(window.event?.type)) throw new DOMException("not from a tap", "NotAllowedError");
  if (window.sheetFails) throw new DOMException("no", window.sheetFails);
  shared.push(data);
};"""
"""It opens only while a tap is being handled."""

HOME_SCREEN = "navigator.standalone = true;"

OLD_IPHONE = {f"static/host/{name}-worker.js": BROKEN_GC + SAFARI_16 for name in ("play", "search")}
"""For `altered`."""
