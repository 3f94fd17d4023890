import { useLayoutEffect, useState } from "preact/hooks";

export interface Reply<Value> {
  /** The last reply, which stays while a newer one is on its way. */
  value?: Value;
  error?: string;
}

/** Asks again whenever `inputs` change, and drops replies that come too late. */
export function useReply<Value>(ask: () => Promise<Value>, inputs: unknown[]): Reply<Value> {
  const [reply, setReply] = useState<Reply<Value>>({});
  // A plain effect would wait for the next frame before it asks.
  useLayoutEffect(() => {
    let isWanted = true;
    ask().then(
      (value) => isWanted && setReply({ value }),
      (error: Error) => isWanted && setReply({ error: error.message }),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  return reply;
}
