/** What is wrong with one of the `stopword` library's lists. Words are separated by white space. */
export interface Repair {
  /** Letters that the list has, each followed by the one that real text has. Both spellings count. */
  letters?: string;
  /** Function words that it lacks. */
  missing?: string;
  /** Words in it that name a topic, at least in one of their senses. */
  contentWords?: string;
}

/** The words here are model-written. */
export const REPAIRS: Record<string, Repair> = {
  ar: { contentWords: "طاق عين قوة زيارة" },
  bg: { contentWords: "време глас екип живот новина син смях юмрук" },
  ca: { contentWords: "veu" },
  cs: { contentWords: "chut chuti strana zprávy" },
  da: { contentWords: "far mand" },
  de: {
    contentWords: `dasein ei ernst gott mann mensch menschen mittel ordnung recht rechte rechten rechtes
      uhr weg wissen zeit`,
  },
  // The list has neither accents nor the final sigma. Words in capitals have no accents either.
  el: {
    missing: `της ως προς πως οπως ομως ισως αυτος αυτες αυτους
      αλλά αντί από αυτά αυτές αυτή αυτό αυτοί αυτός αυτούς αυτών εάν είμαι είμαστε είναι είσαι είστε
      εκείνα εκείνες εκείνη εκείνο εκείνοι εκείνος εκείνους εκείνων ενώ επί ίσως κατά μετά όμως όπως όσο ότι
      παρά ποιά ποιές ποιό ποιός πώς πού τότε τη τι τις τους στα στις στους μας σας μου σου ένα ένας έναν ενός
      μια μία μιας έχει έχουν ήταν όταν όλα όλες όλοι όλους πιο πολύ κάθε μόνο εδώ χωρίς μέχρι όχι`,
  },
  es: {
    missing: `es son ser fue era está están ha han he hay este esta esto estos estas esa esos esas unos unas
      él ellos ellas les tus mis nuestro nuestra nuestros nuestras todo toda todos todas otra otros otras
      entre cada si así aquí cómo dónde tiene tienen puede pueden`,
  },
  fa: { letters: "یي کك", missing: "این آن است های ها می شد شده شود بود هر یک یا ما شما خود نمی هستند" },
  fr: { contentWords: "avions" },
  hi: { contentWords: "घर" },
  hu: { contentWords: "búcsú" },
  ko: { contentWords: "시각 아이" },
  // The Lithuanian, Slovak and Turkish lists were once read in the wrong code page.
  lt: { letters: "àą èč æę ëė áį ðš øų ûū þž" },
  // Malay takes the Indonesian list, as its own is the commonest words of business news.
  ms: { missing: "bahawa baharu boleh iaitu kerana mahu sahaja selepas tiada daripada beliau manakala" },
  nl: { contentWords: "haar" },
  // Texts have a comma below where the list has a cedilla, and many have no marks at all.
  ro: { letters: "şș ţț", missing: "si fara dupa daca cand catre", contentWords: "drept fata halbă vreme" },
  ru: { missing: "её ещё всё неё чём" },
  sk: { letters: "èč ïď òň", missing: "je sú sme ste som si bol bola bolo aj až už len pri" },
  sl: { contentWords: "gor" },
  // Serbian takes the Croatian list for its Latin letters.
  sr: {
    missing: `ko šta gde pre takođe да је су се на за од до са из по не као али или што који која које
      ће би био била смо сте то све`,
  },
  sv: { contentWords: "får låt rätt sex vänster vänstra höger" },
  // The segmenter cuts "สำหรับ" in two once its vowel is decomposed.
  th: { missing: "สําห" },
  // A capital İ keeps its dot as a mark of its own in lower case.
  tr: { missing: "İçin İle İse İlgili İlk İki İşte mi", contentWords: "yüz" },
  // The library's list is garbled beyond repair, so this is all of it.
  ur: {
    missing: `کا کی کے کو میں سے پر نے اور یا ہے ہیں ہوں ہو تھا تھی تھے تھیں یہ وہ اس ان جس جن جو کہ بھی ہی تو نہ
      نہیں ایک ہم آپ تم اپنا اپنی اپنے ہمارا ہماری ہمارے لیے لئے ساتھ بعد پہلے تک اگر مگر لیکن کیونکہ جب تب اب
      پھر کیا کیوں کیسے کوئی کسی کچھ سب ہر بہت کر کرنے کرنا کرتا کرتی کرتے کریں گا گی گے گیا گئی گئے ہوا ہوئی
      ہوئے ہوتا ہوتی ہوتے ہونے رہا رہی رہے سکتا سکتی سکتے جا جائے جاتا جاتی جاتے دیا والا والی والے انہوں انہیں
      اسے یہاں وہاں طرف بارے`,
  },
  zh: { contentWords: "地", missing: "這 們 麼 誰 時 幾 來 嗎 兒 說 還 個 為 於 對 會 請 與 並 該 著" },
};
