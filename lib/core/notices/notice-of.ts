import { MAIN_TEXT_LENGTH } from "../pageparse/count-words.ts";
import type { Page } from "../pageparse/page.ts";
import { sumOf } from "../text/sums.ts";
import { wordsOf } from "../text/words.ts";
import { isFiller } from "./filler.ts";
import { bearsOut, type Notice, SIGNS, type Sign } from "./notices.ts";
import { textBesidePaywall } from "./paywall.ts";
import { mentions, type Sentence, sentencesOf } from "./sentences.ts";

/** A page, or the little of it that is quick to get. Of the distinct words, only their number counts. */
export type Glimpse = Pick<Page, "title" | "opening"> &
  Partial<Pick<Page, "description" | "mainText" | "headings" | "asksForPassword" | "status">> & {
    words: readonly unknown[];
  };

type Place = "title" | "heading" | "text" | "form";

/**
 * How much else a page may say and still be only a notice, by where the sign stands and how strong it is: the letters
 * of main text about other things, and the distinct words of the whole page, menus and links included.
 * They were chosen on the pages of train/, of which they turn away 1 in 100, most of them rightly.
 */
const ROOM: Record<Place, Record<"strong" | "weak", [letters: number, words: number]>> = {
  title: { strong: [1200, Infinity], weak: [400, 300] },
  heading: { strong: [500, 600], weak: [150, 150] },
  text: { strong: [200, 150], weak: [50, 60] },
  // A password field, with and without a heading that asks to sign in. Many home pages have both in a corner.
  form: { strong: [200, 400], weak: [100, 120] },
};
/** The share of notices' words from which a title or heading is a notice and not about one, and a sentence is part of one. */
const LEAST_EXPLAINED = { label: 0.7, signIn: 0.4, sign: 0.3, sentence: 0.5 };
/** Each line counts this many letters less, so that labels and unmarked menus weigh little beside sentences. */
const LABEL_LENGTH = 10;
const FIRST_HEADINGS = 3;
const MOST_FILLER_WORDS = 300;
/** The letters of a headline. A paywall that shows more, such as a summary or a first paragraph, has a topic. */
const ROOM_BESIDE_PAYWALL = 80;

/**
 * The notice that a page shows in place of content, if that is all that it does.
 * A `leeway` above 1 allows that many times as much other content.
 */
export function noticeOf(page: Glimpse, leeway = 1): Notice | undefined {
  const { title, opening, words, mainText = opening, status = 200 } = page;
  const hasFailed = status >= 400;
  if (mainText.length >= MAIN_TEXT_LENGTH && !hasFailed) return noticeOfLongPage(page);
  if (words.length > 2 && words.length <= MOST_FILLER_WORDS && isFiller(wordsOf(mainText)))
    return "placeholder";

  const titleParts = sentencesOf(title);
  const headings = sentencesOf(page.headings ?? "").slice(0, FIRST_HEADINGS);
  const isSmall = words.length <= leeway * ROOM.text.strong[1];
  const text = isSmall ? sentencesOf(`${page.description ?? ""}\n${opening.slice(0, MAIN_TEXT_LENGTH)}`) : [];
  const candidates: [Place, Sentence[]][] = [
    ["title", titleParts.filter(isPlain)],
    ["heading", headings.filter(isPlain)],
    ["text", [...titleParts, ...text].filter(({ explained }) => explained >= LEAST_EXPLAINED.sign)],
  ];
  let otherText: number | undefined;
  function hasRoom(place: Place, strength: "strong" | "weak"): boolean {
    if (hasFailed && (place === "title" || place === "heading")) return true;
    const [letters, distinctWords] = ROOM[place][strength];
    if (words.length > leeway * distinctWords) return false;
    otherText ??= otherTextIn(mainText);
    // A site gives its errors the description of its other pages, but beside a weak sign that may be the content.
    return otherText + (strength === "weak" ? otherTextIn(page.description) : 0) <= leeway * letters;
  }

  if (titleParts.some(offersItsDomain)) return "parked";
  if (page.asksForPassword && titleParts.some(invites)) return "sign-in";
  const sign = SIGNS.find((sign) =>
    candidates.some(
      ([place, sentences]) =>
        sentences.some((each) => bearsOut(each, sign) && !offersGoods(each, sign)) &&
        hasRoom(place, sign.strength),
    ),
  );
  if (sign) return sign.notice;
  const isSignIn = page.asksForPassword
    ? hasRoom("form", "weak") || (headings.some(invites) && hasRoom("form", "strong"))
    : titleParts.some(saysSignIn) && hasRoom("title", "weak");
  if (isSignIn || isBarePaywall(page) || status === 401) return "sign-in";
  // Hosts of single-page sites send real pages with the status 404.
  if (hasFailed) return mainText.length < MAIN_TEXT_LENGTH ? "error" : undefined;
  return isSmall && [...titleParts, ...text].every(isPlain) && words.length > 0 ? "nothing" : undefined;
}

/** Domain dealers, web servers and sign-in forms may follow a telling title with pages of their own text. */
function noticeOfLongPage({ title, asksForPassword }: Glimpse): Notice | undefined {
  if (!asksForPassword && !mentions(title, "forSale", "unconfigured")) return undefined;
  const parts = sentencesOf(title);
  if (parts.some(offersItsDomain)) return "parked";
  if (asksForPassword && parts.some(invites)) return "sign-in";
  return parts.filter(isPlain).some(({ meanings }) => meanings.has("unconfigured") && meanings.has("site"))
    ? "default-page"
    : undefined;
}

/** Links count here, or a front page of headlines with one "Subscribers only" would seem to say nothing else. */
function isBarePaywall({ opening, description = "", words }: Glimpse): boolean {
  if (words.length > ROOM.form.strong[1]) return false;
  const rest = textBesidePaywall(`${description}\n${opening}`);
  return rest !== undefined && otherTextIn(rest) <= ROOM_BESIDE_PAYWALL;
}

function otherTextIn(text = ""): number {
  const others = sentencesOf(text.slice(0, MAIN_TEXT_LENGTH)).filter(
    ({ explained }) => explained < LEAST_EXPLAINED.sentence,
  );
  return sumOf(others.map(({ length }) => Math.max(0, length - LABEL_LENGTH)));
}

function isPlain({ explained }: Sentence): boolean {
  return explained >= LEAST_EXPLAINED.label;
}

/** Such a title often holds the site's name too: "Log in to Moor Honey". */
function saysSignIn({ meanings, explained }: Sentence): boolean {
  return meanings.has("signIn") && explained >= LEAST_EXPLAINED.signIn;
}

/** Beside a password field, "My account" and "Register" ask for the same as "Sign in". */
function invites(sentence: Sentence): boolean {
  const { meanings } = sentence;
  return (
    saysSignIn(sentence) ||
    (isPlain(sentence) && (meanings.has("signUp") || meanings.has("account") || meanings.has("password")))
  );
}

/** "This site lists ponies for sale" offers neither the site nor its domain. */
function offersGoods(sentence: Sentence, { meanings }: Sign): boolean {
  return meanings.includes("forSale") && meanings.includes("site") && !isPlain(sentence);
}

/** "bees.example is for sale". */
function offersItsDomain({ meanings, explained }: Sentence): boolean {
  return (
    explained === 1 &&
    meanings.has("forSale") &&
    meanings.has("aside") &&
    (meanings.has("host") || meanings.has("domain"))
  );
}
