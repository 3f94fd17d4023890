import { useEffect, useState } from "preact/hooks";

export interface Reply<Value> {
  /** The last reply, which stays while a newer one is on its way. */
  value?: Value;
  error?: string;
}

/** Asks again whenever `inputs` change, and drops replies that come too late. */
export function useReply<Value>(ask: () => Promise<Value>, inputs: unknown[]): Reply<Value> {
  const [reply, setReply] = useState<Reply<Value>>({});
  useEffect(() => {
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
