/**
 * Runs work with a signal that aborts on timeout, with `outer`, and once the work is over, which ends any stragglers.
 * AbortSignal.any is no use here: on Node 22, it keeps each signal that had a listener for as long as `outer` lives.
 */
export async function withDeadline<T>(
  timeoutMs: number,
  outer: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const relay = (): void => controller.abort(outer?.reason);
  const timer = setTimeout(() => controller.abort(new DOMException('Timed out', 'TimeoutError')), timeoutMs);
  if (outer?.aborted) relay();
  outer?.addEventListener('abort', relay);
  try {
    return await work(controller.signal);
  } finally {
    clearTimeout(timer);
    outer?.removeEventListener('abort', relay);
    controller.abort();
  }
}
