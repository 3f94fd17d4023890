import { useLayoutEffect, useState } from "preact/hooks";
import { type Assessment, assessDraft, type Inquiry } from "./messages.ts";

/** Keys that come quicker than this are asked about together. It is part of the 150 ms to an answer. */
const PAUSE_MS = 30;

export interface AssessmentState {
  /** The last one, which stays while a newer one is on its way. */
  assessment?: Assessment;
  error?: string;
  isCurrent: boolean;
}

/** Asks after each pause, and again when `revision` changes. */
export function useAssessment(inquiry: Inquiry, revision: number): AssessmentState {
  const asked = JSON.stringify([inquiry, revision]);
  const [reply, setReply] = useState<{ asked?: string; assessment?: Assessment; error?: string }>({});
  useLayoutEffect(() => {
    let isWanted = true;
    const timer = setTimeout(async () => {
      const news = await assessDraft.send(inquiry).then(
        (assessment) => ({ assessment }),
        (error: Error) => ({ error: error.message }),
      );
      if (isWanted) setReply({ asked, ...news });
    }, PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [asked]);
  return { ...reply, isCurrent: reply.asked === asked };
}
