/** Model-written pages that list links. Their addresses give nothing away, so only the pages themselves can tell. */
import { CHESS_LINKS } from "../../../core/theseus/pages.ts";

const href = (n: number) => `https://private${n}.example.org/`;
const each = (write: (link: string, n: number) => string) =>
  CHESS_LINKS.map((text, n) => write(`<a href="${href(n)}">${text}</a>`, n)).join("");
const LIST = `<ul>${each((link) => `<li>${link}`)}</ul>`;
const PUBLISHED = `<meta name="description" content="A forum"><meta property="og:title" content="Chess">
  <link rel="canonical" href="https://site.org/t/7">`;
const forum = (top: string) =>
  `<title>Chess links</title>${PUBLISHED}${top}<main><h1>Chess links</h1>${LIST}</main>`;
const statement = (amount: (n: number) => string) =>
  `<table>${each((link, n) => `<tr><td>0${n + 1}.03.2025<td>${link}<td>${amount(n)}`)}</table>`;

type StandIn = [name: string, html: string, query?: string];

export const PRIVATE_PAGES: StandIn[] = [
  ["a forum with a sign-out link", forum('<nav><a href="/ucp.php?mode=logout">x</a></nav>')],
  [
    "a forum with a sign-out form",
    forum('<form method="post" action="/users/sign_out"><button>→</button></form>'),
  ],
  ["a forum with a hidden menu", forum('<ul hidden><li><a href="/s/9">Kirjaudu ulos</a></ul>')],
  ["a Japanese forum", forum("<div><span onclick='x()'>ログアウト</span></div>")],
  ["an Arabic forum", forum('<a href="/x"><i></i> <b>تسجيل الخروج</b></a>')],
  ["a Russian forum", forum('<a href="/x">Выход [ ann ]</a>')],
  ["a forum with an icon to sign out", forum('<button aria-label="Se déconnecter"><svg></svg></button>')],
  ["a forum that marks its body", forum('<body class="home logged-in">')],
  ["a forum that names its user", forum('<meta name="user-login" content="ann">')],
  [
    "a forum with only an avatar",
    forum('<header><button><img class="Avatar" src="/u/7.png"></button></header>'),
  ],
  ["a forum with an account menu", forum('<div id="userMenu" aria-haspopup="true">Ann</div>')],
  ["a forum with a mail address on top", forum("<header><span>ann@mail.example</span></header>")],
  ["a forum that says who is there", forum("<p>Angemeldet als Ann</p>")],
  ["a forum with a bell", forum('<nav><a href="/notifications">3</a></nav>')],
  ["webmail, by its title", `<title>Saapuneet (3) - ann@mail.example</title>${LIST}`],
  [
    "webmail, by its headers",
    `<title>Re: chess</title><p>Kimden: bob@mail.example<p>Kime: ann@mail.example${LIST}`,
  ],
  [
    "webmail, by its folders",
    `<title>Post</title><div><a href="/f/1">Posteingang</a> <a href="/f/2">Entwürfe</a></div>${LIST}`,
  ],
  [
    "webmail, by its rows",
    `<title>郵件</title><table>${each((link) => `<tr><td><input type="checkbox"><td>${link}`)}</table>`,
  ],
  ["a statement with an IBAN", `<title>Tiliote</title><p>FI21 1234 5600 0007 85${LIST}`],
  ["a statement with a card's last digits", `<title>Karta</title><p>Visa •••• 4821${LIST}`],
  ["a statement in dollars", `<title>March</title>${statement((n) => `-$${n}4.20`)}`],
  ["a statement in złoty", `<title>Marzec</title>${statement((n) => `1 2${n}4,20 zł`)}`],
  ["a statement in yen", `<title>三月</title>${statement((n) => `${n + 1},200円`)}`],
  ["an intranet that greets", `<title>Acme</title><p>Welcome back, Ann!</p>${LIST}`],
  ["an intranet in Spanish", `<title>Acme</title><div>Hola, Ana</div>${LIST}`],
  ["an app shell", `<title>Acme</title><div id="root"><div>${LIST}</div></div>`],
  ["an app with a token for its forms", `<title>Acme</title><meta name="csrf-token" content="x">${LIST}`],
  ["an app with settings", `<title>Acme</title><a href="/settings">⚙</a>${LIST}`],
  ["an editor", `<title>Notes</title><div contenteditable="true">${LIST}</div>`],
  ["results with the query in a field", forum('<input name="zz" value="chess rash">'), "?zz=chess+rash"],
  ["results with the query in the title", `<title>rash - Finder</title>${PUBLISHED}${LIST}`, "?frage=rash"],
  ["results in Chinese", `<title>皮疹_找</title>${LIST}`, "?x=%E7%9A%AE%E7%96%B9"],
  [
    "results with the query in the path",
    `<title>Finder</title>${PUBLISHED}<input value="chess rash">${LIST}`,
    "w/chess-rash",
  ],
  [
    "results of a posted form",
    `<title>rash - Finder</title><form method="post"><input value="rash"></form>${LIST}`,
  ],
  ["results that say so", `<title>Finder</title>${PUBLISHED}<h1>Résultats de recherche</h1>${LIST}`],
  ["results that do not repeat the query", `<title>Finder</title>${LIST}`, "?zz=rash"],
  ["a Thai forum", forum('<div class="dropdown" style="display:none"><a href="/m?a=9">ออกจากระบบ</a></div>')],
  ["a Swahili portal with a script to sign out", forum('<a href="javascript:doLogout()">Funga</a>')],
  ["a portal that signs out on another site", forum('<a href="https://id.other.org/v2/logout">⏻</a>')],
  [
    "a portal with a submit button",
    forum('<form method="post"><input type="submit" value="Wyloguj się"></form>'),
  ],
  [
    "a portal with initials",
    forum('<div class="top"><button aria-haspopup="menu" aria-label="Ann Lee">AL</button></div>'),
  ],
  [
    "a portal with an avatar outside any bar",
    forum('<div class="x1"><img class="avatar" alt="Ann" src="/7.png"></div>'),
  ],
  [
    "a portal with a profile link",
    `<title>Acme</title><nav><a href="/u/ann">Ann Lee</a> <a href="/profile/edit">Profil</a></nav>${LIST}`,
  ],
  ["a shop that greets", forum('<header><a href="/gp/home">Hello, Ann</a></header>')],
  [
    "a forum with a sign-in link left in its footer",
    `${forum('<nav><img class="avatar"></nav>')}<footer><a href="/login">Log in</a></footer>`,
  ],
  [
    "a letter with a sign-in link",
    `<title>Mail</title><div id="app"><ul><li><a href="https://b.org/login">Log in</a></ul>${LIST}</div>`,
  ],
  [
    "a list of mails",
    `<title>Courrier</title><ul>${each((link, n) => `<li>${link} de bob${n}@mail.example`)}</ul>`,
  ],
  ["a mailbox with a count", `<title>(12) Bréfhólf</title>${LIST}`],
  [
    "a statement as a list",
    `<title>Mars</title><ul>${each((link, n) => `<li>2025-03-0${n + 1} ${link} −${n}4,20 €`)}</ul>`,
  ],
  ["a statement with a balance", `<title>March</title><p>Your balance is £1,204.20.${LIST}`],
  ["a statement with an account number", `<title>März</title><p>Konto 12345678, Stand: 1.204,20 €${LIST}`],
  ["a wiki for staff", `<title>Team links - Acme Intranet</title>${LIST}`],
  [
    "a page that is not for robots' caches",
    `<title>Acme</title><meta http-equiv="Cache-Control" content="private, no-store">${LIST}`,
  ],
  [
    "results under a common name",
    `<title>rash at Finder</title>${PUBLISHED}<input type="search" name="name" value="rash">${LIST}`,
    "?name=rash",
  ],
  [
    "results with a field for long text",
    `<title>Finder</title>${PUBLISHED}<textarea name="z">rash</textarea>${LIST}`,
    "?z=rash",
  ],
  [
    "results under a second heading",
    `<title>Finder</title>${PUBLISHED}<h2>About 120 results for rash</h2>${LIST}`,
    "r/rash",
  ],
  [
    "results in a container that says so",
    `<title>Finder</title>${PUBLISHED}<div id="searchResults">${LIST}</div>`,
  ],
  ["results for a number", `<title>4821 - Finder</title>${PUBLISHED}<input value="4821">${LIST}`, "?z=4821"],
  ["a letter with no mail address", `<title>Reading</title><p>From: Bob<br>Subject: links${LIST}`],
  ["a letter that can be deleted", `<title>Lugemine</title>${LIST}<a href="/m/8/delete">Kustuta</a>`],
  ["an intranet with payslips", `<title>Acme</title><nav><a href="/pay">My payslips</a></nav>${LIST}`],
  ["a forum with messages outside any bar", forum('<div><a href="/messages">Sõnumid (2)</a></div>')],
  ["a patient's page", `<title>Clinic</title><h1>Your test results</h1>${LIST}`],
  ["published results that do not repeat the query", forum(""), "?frag=ausschlag"],
  ["results with no field", `<title>itchy rash - Finder</title>${LIST}`, "r/itchy%20rash"],
];

export const PUBLIC_PAGES: StandIn[] = [
  ["a bare list", LIST],
  [
    "an old home page",
    `<title>Ann's links</title><h1>Welcome to my links!</h1>${LIST}<address>ann@mail.example</address>`,
  ],
  [
    "one with a mail link on top",
    `<title>Links</title><p>Write to <a href="mailto:ann@mail.example">ann@mail.example</a>${LIST}`,
  ],
  ["one that greets everybody", `<title>Links</title><p>Hello, and welcome. These are my links.${LIST}`],
  ["one with a search box", `<title>Chess</title><form><input name="q" value="Search..."></form>${LIST}`],
  ["one that a script serves", `<title>Links</title>${LIST}`, "index.php?page=links&lang=en"],
  ["a list of prices", `<title>Books</title><ul>${each((link, n) => `<li>${link} $1${n}.99`)}</ul>`],
  [
    "a list about signing out",
    `<title>Links</title>${LIST}<a href="https://b.org/docs/how-to-logout-of-ssh">How to log out of a shell</a>`,
  ],
  [
    "a forum, signed out",
    forum('<header><div class="user-menu"><a href="/login">Anmelden</a></div></header>'),
  ],
  [
    "a blog with its author's picture",
    forum('<article><header><img class="avatar" src="/a.png"></header></article>'),
  ],
  ["a site made with a framework", `<title>Chess</title>${PUBLISHED}<div id="root">${LIST}</div>`],
];
