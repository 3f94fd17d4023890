import { lengthInLetters, patternOfList, spacedWords } from "../text/word-list.ts";

/** Model-written, in the notation of `MEANINGS`. */
const LISTS = {
  /** What a paywall says, and an offer of a newsletter or a magazine does not. */
  barrier: `subscribe_to_read subscribe_to_continue subscribe_to_keep_reading subscribe_to_unlock subscribe_now_to_continue subscribe_now_to_read
    subscribers_only subscriber_only only_for_subscribers for_paid_subscribers for_paying_subscribers exclusive_to_subscribers
    only_available_to_subscribers reserved_for_subscribers subscription_required subscription_is_required subscription_to_continue
    subscription_to_read unlock_this_article limit_of_free_articles free_article_limit last_free_article out_of_free_articles
    nur_für_abonnent* exklusiv_für_abonnent* weiterlesen_mit réservé_aux_abonnés réservée_aux_abonnés abonnez_vous_pour_lire
    suscríbete_para_seguir exclusivo_para_suscriptores solo_para_suscriptores exclusivo_para_assinantes assine_para_continuar
    riservato_agli_abbonati abbonati_per_leggere abbonati_per_continuare alleen_voor_abonnees exclusief_voor_abonnees
    endast_för_prenumeranter kun_for_abonnenter vain_tilaajille tylko_dla_prenumeratorów tylko_dla_subskrybentów pouze_pro_předplatitele
    только_для_подписчиков 有料会員限定 订阅后继续阅读 付费阅读`,
  /** The sales talk around it. */
  offer: `subscri* unlimited digital_access trial cancel per_month a_month per_week a_week per_year sign_in log_in
    abo abonn* suscri* assin* abbona* prenumer* tilaa* předplat* подпис* 会員 订阅`,
};

/** The letters that sales talk has beside the lists' words. A sentence with more says what is on offer. */
const MOST_OTHER_LETTERS = 30;
/** "No subscription required" is a boast. */
const DENIAL = /\b(?:no|without an?)(?: \p{L}+){0,2} subscription/giu;

let patterns: { barrier: RegExp; offer: RegExp } | undefined;

/** What a page says beside its paywall and the offers in it, or nothing if it has no paywall. */
export function textBesidePaywall(text: string): string | undefined {
  patterns ??= { barrier: patternOfList(LISTS.barrier), offer: patternOfList(LISTS.offer) };
  const { barrier, offer } = patterns;
  if (spacedWords(text.replace(DENIAL, "")).search(barrier) < 0) return undefined;
  function isSalesTalk(sentence: string): boolean {
    const words = spacedWords(sentence);
    const others = words.replace(barrier, "").replace(offer, "");
    return others !== words && lengthInLetters(others) <= MOST_OTHER_LETTERS;
  }
  return text
    .split(/\n|(?<=[.!?])\s|。/)
    .filter((sentence) => !isSalesTalk(sentence))
    .join("\n");
}
