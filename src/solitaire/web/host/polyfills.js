// What the page uses and Safari 16.4 lacks.

// Since Safari 17.4.
AbortSignal.any ??= (signals) => {
  const joint = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) joint.abort(signal.reason);
    else signal.addEventListener("abort", () => joint.abort(signal.reason), { signal: joint.signal });
  }
  return joint.signal;
};
