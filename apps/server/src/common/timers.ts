import type { Time } from "./time.ts";

export const realTime: Time = {
  now: () => Date.now(),
  after(milliseconds, action) {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** The work's result, or `undefined` if it takes longer than this. The work itself is not stopped. */
export async function within<Value>(milliseconds: number, work: Promise<Value>): Promise<Value | undefined> {
  const late = Promise.withResolvers<undefined>();
  const timer = setTimeout(() => late.resolve(undefined), milliseconds);
  try {
    return await Promise.race([work, late.promise]);
  } finally {
    clearTimeout(timer);
  }
}

/** Does the work again a while after each run has ended, until the returned function is called. */
export function repeat(milliseconds: number, work: () => Promise<void>, onError: (error: unknown) => void): () => void {
  let stopped = false;
  const timer = setTimeout(() => {
    void work()
      .catch(onError)
      .finally(() => stopped || timer.refresh());
  }, milliseconds);
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
