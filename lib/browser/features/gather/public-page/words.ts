/** What pages say, in many languages, to someone who is signed in or has searched. Model-written. */

/** Phrases set apart by commas, as one group of alternatives. */
const phrases = (list: string): string => `(?:${list.trim().split(/,\s+/).join("|")})`;
/** A label that is just one of the phrases, perhaps with an icon, a count or a name in brackets. */
const label = (list: string): RegExp => new RegExp(`^\\P{L}*${phrases(list)}\\P{L}*(?:[([].*)?$`, "iu");

export const SIGN_OUT = label(`
  (?:log|sign)[ -]?(?:me )?(?:out|off)(?: \\S+| of \\S+(?: \\S+)?)?, end session, switch accounts?,
  abmelden, ausloggen, abmeldung, (?:se |me )?déconnecter, déconnexion, fermer la session, (?:cerrar|finalizar) (?:la )?sesión, salir,
  desconectar(?:se)?, sair, (?:terminar|encerrar) (?:a )?sessão, esci, disconnetti(?:ti)?, tanca(?:r)? (?:la )?sessió, surt, pechar sesión,
  saioa itxi, uitloggen, afmelden, log uit, meld af, teken uit, logga ut, logg (?:ut|av), log (?:ud|af), skrá út, útskráning, kirjaudu ulos,
  logi välja, iziet, izrakstīties, atsijungti, wyloguj(?: się)?, odhlásit(?: se)?, odhlásiť(?: sa)?, odhlášení, kijelentkezés, kilépés,
  deconect(?:are|ează-te), ieșire, odjav(?:a|i se|ite se), dil, çıkış(?: yap)?, oturumu kapat, çıxış, chiqish, allgofnodi, logáil amach,
  выйти(?: из \\S+)?, выход, вийти, вихід, выйсці, изход, одјав(?:а|и се), шығу, гарах, αποσύνδεση, έξοδος, გასვლა, ելք, դուրս գալ,
  התנתק(?:ות)?, יציאה, تسجيل (?:ال)?خروج, خروج(?: از \\S+)?, لاگ آؤٹ, (?:लॉग|साइन) ?आउट(?: करें)?, (?:লগ|সাইন) ?আউট, வெளியேறு, లాగ్ అవుట్,
  ออกจากระบบ, đăng xuất, (?:log |daftar )?keluar, mag-(?:log|sign) ?out, ondoka, toka, ውጣ,
  退出(?:登[录錄入]|[账帐]号)?, 安全退出, 登出, 注销, 註銷, ログアウト, サインアウト, ログオフ, 로그 ?아웃
`);

export const SIGN_IN = label(`
  (?:log|sign)[ -]?(?:in|on)(?: ?(?:/|or) ?.{4,12})?, anmelden, einloggen, (?:se )?connecter, connexion, s['’]identifier, iniciar sesión,
  inicia sesión, acceder, entrar, iniciar sessão, accedi, inloggen, aanmelden, logga in, logg inn, log ind, kirjaudu(?: sisään)?,
  zaloguj(?: się)?, přihlásit(?: se)?, prihlásiť(?: sa)?, bejelentkezés, belépés, autentificare, prijav(?:a|i se), giriş(?: yap)?, oturum aç,
  войти, вход, увійти, вхід, σύνδεση, התחבר(?:ות)?, تسجيل الدخول, ورود, (?:लॉग|साइन) ?इन, เข้าสู่ระบบ, đăng nhập, masuk,
  登[录錄入], ログイン, サインイン, 로그인
`);

export const SIGNED_IN_AS = new RegExp(
  `^\\P{L}*${phrases(`
    (?:you are |you're )?(?:currently )?(?:signed|logged) (?:in|on) as, your? last (?:visit|log-?in|sign-?in), last (?:log-?in|sign-?in):,
    (?:sie sind |du bist )?(?:angemeldet|eingeloggt) als, (?:vous êtes )?connectée? en tant que, (?:conectad[oa]|sesión iniciada|logado|sessão iniciada) como,
    (?:connesso|accesso effettuato) come, (?:ingelogd|aangemeld) als, (?:inloggad|innlogget|logget (?:inn|ind)) som, zalogowan[yao] jako,
    přihlášena? jako, вы (?:вошли|зашли) как, ви увійшли як
  `)}`,
  "iu",
);

/** With a name after it, and little else. Case counts, since it is the capital that marks a name. */
export const GREETING = new RegExp(
  `^${phrases(`
    Hi, Hello, Hey, Howdy, Dear, Welcome(?: back)?, Good (?:morning|afternoon|evening), Hallo, Willkommen(?: zurück)?, Guten (?:Tag|Morgen|Abend),
    Bonjour, Salut, Bienvenue, ¡?Hola, ¡?Bienvenid[oa], Olá, Bem-vind[oa], Ciao, Benvenut[oa], Buongiorno, Welkom(?: terug)?, Hej, Hei, Välkommen,
    Velkommen, Tervetuloa, Witaj, Cześć, Ahoj, Vítejte, Szia, Merhaba, Hoş geldin(?:iz)?, Привет, Здравствуйте, Добро пожаловать, Вітаємо,
    Γεια(?: σου| σας)?, Xin chào, Halo, Selamat datang
  `)}[,!]? (?!World|Visitors?|Guest|Everyone|All|Friends?|Readers?|There|To|Back|Home)\\p{Lu}\\p{Ll}[\\p{L}.'-]*(?: \\p{Lu}[\\p{L}.'-]*){0,2}\\P{L}*$` +
    "|^(?:[你您]好|欢迎(?:回来|您)?|歡迎(?:回來)?|こんにちは|ようこそ|안녕하세요|مرحب(?:ا|ًا|اً)|שלום)[,，、،].{1,12}$|^[^皆みな]{1,12}(?:さん|様|님)$",
  "u",
);

/** The parts of a site that each user has to themselves. */
export const OWN_PLACE = label(`
  inbox, drafts, sent (?:mail|items), compose, (?:private|my) messages, (?:available|account|current|closing|opening) balance, balance,
  (?:account|bank) statement, posteingang, entwürfe, kontostand, kontoauszug, umsätze, boîte de réception, brouillons, solde, relevé de compte,
  bandeja de entrada, recibidos, borradores, saldo(?: \\S+)?, caixa de entrada, rascunhos, extrato, posta in arrivo, bozze, estratto conto,
  postvak in, inkorg, innboks, indbakke, saapuneet, odebrane, doručená pošta, beérkezett üzenetek, gelen kutusu, bakiye, входящие, черновики,
  баланс, выписка, вхідні, εισερχόμενα, דואר נכנס, البريد الوارد, الرصيد, इनबॉक्स, กล่องจดหมาย, hộp thư đến, kotak masuk,
  收件[箱匣], 草稿箱, (?:账户)?余额, 受信(?:トレイ|箱), 残高, 받은 ?편지함, 잔액
`);

/** A line of a letter's head. */
export const LETTER_HEAD = new RegExp(
  `^${phrases(`
    subject, reply-to, betreff, objet, asunto, assunto, oggetto, onderwerp, ämne, emne, aihe, temat, předmět, tárgy, konu, тема, θέμα,
    נושא, الموضوع, 件名, 差出人, 发件人, 寄件者, 보낸 ?사람
  `)} ?[:：]`,
  "iu",
);

export const FOR_INSIDERS = new RegExp(
  phrases(`
    intranet, dashboard, webmail, (?:patient|staff|employee|customer|client|student|member) portal, ^your\\b, confidential, internal (?:use|only|wiki|links|tools), (?:staff|employees|members) only, \\b(?:my|your) (?:account|orders|files|profile),
    mein konto, vertraulich, mon compte, espace client, tableau de bord, mi cuenta, minha conta, area riservata, mijn account, личный кабинет, マイページ, 个人中心
  `),
  "iu",
);

export const SEARCH_RESULTS = new RegExp(
  phrases(`
    search results?, results? for\\b(?= ?[:"“'‘]), \\d (?:results?|hits|matches) for\\b, you searched, suchergebnis, (?:treffer|ergebnisse) für,
    résultats? de (?:la |votre )?recherche, résultats? pour, resultados? d[ea] (?:la )?(?:búsqueda|pesquisa|busca), resultados para,
    risultati (?:della |di )?ricerca, risultati per, zoekresultat, s[öø]ke?resultat, søgeresultat, hakutulo, wyniki wyszukiwania,
    výsledky (?:vy)?h[lľ][ea]d, keresési (?:eredmény|találat), rezultatele căutării, arama sonuç, результат[ыи] по(?:иска|шуку),
    αποτελέσματα αναζήτησης, תוצאות ה?חיפוש, نتائج البحث, نتایج جستجو, खोज परिणाम, ผลการค้นหา, kết quả tìm kiếm, hasil (?:pencarian|carian),
    搜[索尋][结結]果, 検索結果, 검색 ?결과
  `),
  "iu",
);
