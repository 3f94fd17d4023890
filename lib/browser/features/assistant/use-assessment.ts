import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Assessment, askOwnWork, assessDraft, type Inquiry, type OwnWork } from "./messages.ts";

/** Keys that come quicker than this are asked about together. It is part of the 150 ms to an answer. */
const PAUSE_MS = 30;

interface Reply extends OwnWork {
  /** The last one, which stays while a newer one is on its way. */
  assessment?: Assessment;
  error?: string;
}

export interface AssessmentState extends Reply {
  isCurrent: boolean;
  /** Resolves once the reply for the present inquiry has been drawn. */
  settle(): Promise<void>;
}

/** Asks after each pause, and again when `revision` changes. */
export function useAssessment(inquiry: Inquiry, revision: number): AssessmentState {
  const asked = JSON.stringify([inquiry, revision]);
  const [reply, setReply] = useState<Reply & { asked?: string }>({ recent: [] });
  const isCurrent = reply.asked === asked;
  /** Those who wait for the reply. There is no list while it is current. */
  const waiting = useRef<(() => void)[]>(undefined);

  useLayoutEffect(() => {
    let isWanted = true;
    const timer = setTimeout(async () => {
      const news = await Promise.all([assessDraft.send(inquiry), askOwnWork.send(inquiry.draft)]).then(
        ([assessment, ownWork]) => ({ assessment, ...ownWork }),
        (error: Error) => ({ error: error.message, recent: [] }),
      );
      if (isWanted) setReply({ asked, ...news });
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [asked]);
  useLayoutEffect(() => {
    if (isCurrent) for (const resolve of waiting.current ?? []) resolve();
    waiting.current = isCurrent ? undefined : [];
  }, [isCurrent]);

  async function settle(): Promise<void> {
    // Preact draws a change in the next microtask, and only then is it known to need a new reply.
    await undefined;
    if (waiting.current) await new Promise<void>((resolve) => waiting.current?.push(resolve));
  }
  return { ...reply, isCurrent, settle };
}
