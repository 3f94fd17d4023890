import { describe, expect, test } from "vitest";
import {
  looksSecret,
  textWithoutSecrets,
  titleWithoutSecrets,
  withoutSecrets,
} from "../../../lib/core/url/secrets.ts";

const HEX = "9f86d081884c7d659a2feaa0c55ad015";
const UUID = "3f2b8c1e-7a4d-4e9b-b1c6-52d8e0a7f913";
const MIXED = "Zk3Qv8XpL2mNw7RtY5bHc9Js";
const lines = (text: string) => text.trim().split(/\s+/);

describe("looksSecret", () => {
  test.each(
    lines(`
    https://ann:hunter2@a.org/
    https://a.org/login/magic?code=482913&email=ann%40mail.example
    https://a.org/login/magic?code=482913
    https://a.org/callback?code=4Xf9Qa7Lm2
    https://a.org/reset-password/1842/c7k2p9-x4
    https://a.org/accounts/reset/MTg0Mg/bq3x7k-${HEX}/
    https://a.org/wp-login.php?action=rp&key=Xk3PqZ81mW&login=ann
    https://a.org/index.php?do=activate&u=7&c=81734922
    https://a.de/passwort-zuruecksetzen/ab12cd34
    https://a.fr/desinscription/58203917
    https://a.org/invite/xK9mQ2
    https://a.org/invite/purple-monkey-dishwasher
    https://a.org/media/${MIXED}${MIXED}/tax.pdf
    https://a.org/f?rlkey=abcdefgh
    https://a.org/teams/7/invitations/${UUID}/accept
    https://a.org/news/${UUID}/unsubscribe
    https://list.a.org/unsubscribe?u=8a7b6c5d4e&id=1f2e3d4c5b
    https://a.org/#/verify/7Hq2Lp9x
    https://a.org/#access_token=abc
    https://a.org/x;jsessionid=1A2B
    https://a.org/report.pdf?rlkey=k3j9x0q2m7&dl=0
    https://cloud.a.org/s/Xq7Lm2Pz9KdT4Rw
    https://chat.a.org/share/${UUID}
    https://shop.a.org/orders/${HEX}
    https://a.org/${UUID}
    https://a.org/d/${MIXED}/edit
    https://a.org/view?x=${HEX}
    https://a.org/article/chess?gift=${MIXED}
    https://paste.a.org/?f468483c#${MIXED}
    https://cdn.a.org/video/1.mp4?Expires=1&Signature=abc&Key-Pair-Id=K2
    https://b.s3.amazonaws.com/a.pdf?X-Amz-Signature=${HEX}
    https://a.org/p/eyJhbGciOiJIUzI1NiJ9.e30.x
    https://docs.google.com/document/d/1${MIXED}/edit
    https://meet.google.com/abc-defg-hij
    https://www.notion.so/Plans-for-the-year-${HEX}
    https://discord.gg/chess
    https://us02web.zoom.us/j/8213456789
    https://a.org/profile/ann@mail.example
    https://a.org/?utm_content=ann%40mail.example
    https://a.org/start?next=%2Freset-password%2F7%2Fab12cd34
    https://a.org/start?to=https%3A%2F%2Fb.org%2F%3Ftoken%3Dabc
    https://a.org/start?to=https%253A%252F%252Fb.org%252Finvite%252FxK9mQ2
    https://web.archive.org/web/2020/https://b.org/invite/xK9mQ2
  `),
  )("%s is secret", (address) => expect(looksSecret(address)).toBe(true));

  test.each(
    lines(`
    https://www.youtube.com/watch?v=dQw4w9WgXcQ&list=PLx0sYbCqOb8TBPRdmBHs5Iftvv9TPboYG
    https://youtu.be/dQw4w9WgXcQ?si=${MIXED}
    https://www.youtube.com/channel/UC${MIXED}
    https://open.spotify.com/track/4uLU6hMCjMI75M1A2tKUQC
    https://doi.org/10.1016/S0140-6736(20)30183-5
    https://link.springer.com/10.1007/s11263-015-0816-y
    https://github.com/ann/auth/commit/${HEX}1b2c3d4e
    https://github.com/ann/password-reset/blob/${HEX}1b2c3d4e/README.md
    https://git.a.org/linux.git/commit/?id=${HEX}1b2c3d4e
    https://www.amazon.com/Chess-Set/dp/B08N5WRWNW/ref=sr_1_3
    https://www.ft.com/content/${UUID}
    https://apnews.com/article/chess-title-match-${HEX}
    https://medium.com/@ann/how-to-reset-your-password-1a2b3c4d5e6f
    https://a.org/2024/05/how-to-reset-a-router/123456
    https://a.org/questions/12345678/verify-a-token
    https://en.wikipedia.org/wiki/Password#History
    https://docs.a.org/api/XMLHttpRequestEventTarget.html#getElementsByTagNameNS
    https://a.org/login
    https://a.org/p/preset-pack/12345678
    https://a.org/account/forgot-password?lang=en
    https://a.org/share/doc/python3/index.html
    https://a.org/country?code=DE&state=Bavaria
    https://a.org/product?code=AB-1234
    https://a.org/story?sid=988&key=eddy1000
    https://a.org/?fbclid=IwAR${MIXED}&utm_source=mail
    https://social.example/@ann@other.example/109876543210987654
    https://unpkg.com/preact@10.19.3/dist/logo@2x.png
    https://www.google.com/maps/@51.5,-0.12,14z
    https://a.org/start?next=https%3A%2F%2Fb.org%2Fchess
    https://a.org/%E6%97%A5%E6%9C%AC%E8%AA%9E%E3%81%AE%E8%A8%98%E4%BA%8B/%ZZ
  `),
  )("%s is not", (address) => expect(looksSecret(address)).toBe(false));
});

test.each([
  ["https://ann:secret@a.org/x?id=7&access_token=abc&API_KEY=k", "https://a.org/x?id=7"],
  ["https://a.org/x;jsessionid=1?PHPSESSID=2#id_token=3", "https://a.org/x"],
  ["https://a.org/story?sid=988&key=9f8e7d6c", "https://a.org/story?sid=988"],
  ["https://a.org/?key=deadbeef&sid=XkQpWmZr&ticket=st-4821-x7Kq", "https://a.org/"],
  ["https://a.org/#/reset?token=1&step=2", "https://a.org/#/reset?step=2"],
])("without its secrets, %s is %s", (address, bare) => expect(withoutSecrets(address)).toBe(bare));

test.each([
  ["Join us (https://a.org/invite/xK9mQ2), or not.", "Join us (a.org), or not."],
  ["Link:www.a.org/x?token=abc", "Link:www.a.org"],
  ["Open /reset-password/7/ab12cd34 now", "Open  now"],
  ["Write to ann@mail.example.", "Write to ."],
  ["Chess and/or go? See https://a.org/chess?page=2.", "Chess and/or go? See https://a.org/chess?page=2."],
])("the text %s becomes %s", (text, rest) => expect(textWithoutSecrets(text)).toBe(rest));

describe("titleWithoutSecrets", () => {
  const address = "https://www.a.org/b%C3%BCcher%20neu/list?page=2&token=s3cr3tvalue";
  test.each([
    [address, "www.a.org"],
    ["a.org/bücher neu/list?page=2&token=s3cr3tvalue", "www.a.org"],
    ["www.a.org/bücher neu/list?page=2&token=s3cr…", "www.a.org"],
    ["list?page=2&token=s3cr3tvalue", "www.a.org"],
    ["s3cr3tvalue", "www.a.org"],
    ["Your code s3cr3tvalue - Books", "Your code - Books"],
    ["Bücher neu", "Bücher neu"],
    ["list", "list"],
    ["", ""],
  ])("%s becomes %s", (title, rest) => expect(titleWithoutSecrets(title, address)).toBe(rest));

  test("a title stays if the address has no secret", () => {
    expect(titleWithoutSecrets("a.org/chess?page=2", "https://a.org/chess?page=2")).toBe(
      "a.org/chess?page=2",
    );
  });
});
