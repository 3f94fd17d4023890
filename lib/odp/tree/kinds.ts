import type { PageKind } from "../../core/tree/rules.ts";

/**
 * Several branches repeat one topic, and differ only in the kind of site that they list: who makes boats is under
 * Business, who sells them under Shopping, and who writes about them under Recreation. These logits are added to a
 * branch at its fork. They are set by judgement and checked on the dev sets, as the training pages predate today's menus.
 */
const BIASES: Record<PageKind, [branch: RegExp, bias: number][]> = {
  article: [[/^Shopping\/[^/]+$/, -1.5]],
  shop: [[/^Shopping\/[^/]+$/, 2]],
  maker: [
    [/^(?:Shopping|Home|Health|Society|Reference)\/[^/]+$/, -0.7],
    [/\/(?:\w*Manufactur\w*|Companies|Vendors|Products_and_Services)$/, 0.7],
  ],
  television: [
    [/^Arts\/Television(?:\/Stations)?$/, 4],
    [/^News\/Newspapers$/, -2],
  ],
  radio: [[/^Arts\/Radio$/, 3]],
  newspaper: [[/^News\/Newspapers$/, 3]],
  association: [
    [/^Shopping\/[^/]+$/, -1.5],
    [/\/\w*(?:Associations|Organizations|Societies|Clubs)\w*$/, 1],
  ],
  advice: [
    [/^(?:Shopping|Business)\/[^/]+$/, -0.7],
    [/\/(?:FAQs,_Help,_and_Tutorials|Guides|Advice|Resources)$/, 0.5],
  ],
};

export function biasOfKind(kind: PageKind, branch: string): number {
  return BIASES[kind].find(([pattern]) => pattern.test(branch))?.[1] ?? 0;
}
