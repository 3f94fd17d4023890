import { decodeHTMLStrict } from "entities";
import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { hasScheme, isAddress } from "./address.ts";
import { joinFolders } from "./folder-cell.ts";
import { InputError } from "./input.ts";
import { columnsNamed, type Row, type Table } from "./table-model.ts";

/** What stands between a link and its words, or between two links. */
const FILLER = /^(?:[ \-–—:,;|/·•)\]]|\.(?!\w)|(?:and|or) ?$)+|[ \-–—:,;|/·•([]{1,9}$/g;
/** "Node.js" in a list is a name, so an address without a scheme must show more than a dot. */
const BARE_ADDRESS = /^[^\s/]+\.(?:com|org|net|edu|gov|[^\s/]+\/)\S*$/;

/** How far apart two links may be for the second to get its own line number. */
const SEARCHED_CHARACTERS = 20_000;

/** The words of a line, cut at its links: each link has the words after it. */
interface Run {
  lead: string;
  links: { url: string; title: string; after: string }[];
}

/** A row for each link to the web. Headings are folders, and so is a list's item that has only other items below it. */
export function readMarkdown(text: string): Table {
  const rows: Row[] = [];
  const headings: string[] = [];
  const lineOf = lineFinder(text);

  /** The words around a link in a sentence do not describe it. */
  function add({ lead, links }: Run, folders: string[], isProse = false): void {
    const folder = joinFolders([...headings.filter(Boolean), ...folders]);
    const first = trimmed(lead);
    for (const [place, { url, title, after }] of links.entries()) {
      const own = [title, place === 0 ? first : "", trimmed(after)].filter(Boolean);
      const [name = "", ...description] = isProse && (first || links.length > 1) ? [title] : own;
      rows.push({ line: lineOf(url), cells: [url, name, description.join(" - "), folder] });
    }
  }

  function walk(tokens: Token[], folders: string[]): void {
    for (const token of tokens as MarkedToken[]) {
      if (token.type === "heading") {
        const [run] = runsOf(token.tokens);
        headings.length = token.depth - 1;
        add(run, []);
        headings.push((run.lead + run.links.map(({ title, after }) => title + after).join("")).trim());
      } else if (token.type === "paragraph" || token.type === "text") {
        for (const run of runsOf(token.tokens ?? [])) add(run, folders, /[.!?]\s*$/.test(token.text));
      } else if (token.type === "list") for (const item of token.items) walkItem(item, folders);
      else if (token.type === "blockquote") walk(token.tokens, folders);
      else if (token.type === "table") for (const cells of token.rows) add(runOfRow(cells), folders);
    }
  }

  function walkItem({ tokens }: Tokens.ListItem, folders: string[]): void {
    const [first, ...rest] = tokens;
    if (first?.type !== "text" && first?.type !== "paragraph") {
      walk(tokens, folders);
      return;
    }
    const [run] = runsOf(first.tokens ?? [], false);
    const words = trimmed(run.lead);
    if (BARE_ADDRESS.test(words) && isAddress(words))
      add({ lead: "", links: [{ url: words, title: "", after: "" }, ...run.links] }, folders);
    else add(run, folders);
    walk(rest, run.links.length === 0 && words ? [...folders, words] : folders);
  }

  try {
    walk(Lexer.lex(text), []);
  } catch (cause) {
    throw cause instanceof RangeError
      ? new InputError("Its lists or quotations are nested too deep.", { cause })
      : cause;
  }
  return { columns: columnsNamed("url", "title", "description", "folder"), rows };
}

/** A run for each line. Pictures, such as badges, have no words, and a link that is only a picture is left out. */
function runsOf(tokens: Token[], byLine = true, runs: Run[] = [{ lead: "", links: [] }]): Run[] {
  for (const token of tokens as MarkedToken[]) {
    if (token.type === "link" && hasScheme(token.href)) {
      const title = runsOf(token.tokens, false)[0].lead.replace(/\s+/g, " ").trim();
      if (!title && token.tokens.some(({ type }) => type === "image")) continue;
      const url = token.href.replaceAll("&amp;", "&");
      const isBare = token.raw[0] !== "[" || title === url;
      runs[runs.length - 1].links.push({ url, title: isBare ? "" : title, after: "" });
    } else if ("tokens" in token && token.tokens && token.type !== "image")
      runsOf(token.tokens, byLine, runs);
    else if (token.type !== "html" && token.type !== "image") {
      const words = "text" in token ? decodeHTMLStrict(token.text) : "\n";
      for (const [place, part] of (byLine ? words.split("\n") : [words]).entries()) {
        if (place > 0) runs.push({ lead: "", links: [] });
        const run = runs[runs.length - 1];
        const link = run.links.at(-1);
        if (link) link.after += part;
        else run.lead += part;
      }
    }
  }
  return runs;
}

/** The cells without a link describe the row's first link. */
function runOfRow(cells: Tokens.TableCell[]): Run {
  const runs = cells.map(({ tokens }) => runsOf(tokens, false)[0]);
  const links = runs.flatMap((run) => run.links);
  const [lead = "", ...more] = runs.map((run) => trimmed(run.lead)).filter(Boolean);
  if (links.length > 0) links[0].after = [trimmed(links[0].after), ...more].filter(Boolean).join(" - ");
  return { lead, links };
}

function trimmed(words: string): string {
  return words.replace(/\s+/g, " ").replace(FILLER, "");
}

/** The lexer gives no positions, so each address is looked for a little way after the last. */
function lineFinder(text: string): (url: string) => number {
  let [at, line] = [0, 1];
  return (url) => {
    const found = text.slice(at, at + SEARCHED_CHARACTERS).indexOf(url);
    if (found < 0) return line;
    line += text.slice(at, at + found).split("\n").length - 1;
    at += found + 1;
    return line;
  };
}
