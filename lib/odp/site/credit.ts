/** The directory's licence (CC BY 3.0) asks for these words wherever its content is shown. */
export const CREDIT =
  "With content from Curlie.org - the largest human-edited directory of the web. " +
  "Contribute by submitting a website or becoming an editor.";
