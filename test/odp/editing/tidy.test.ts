import { expect, test } from "vitest";
import { tidy } from "../../../lib/odp/editing/tidy.ts";

test.each([
  ["  the  rook and pawn club. ", "The Rook and Pawn Club"],
  ["JOE'S HVAC OF DALLAS LLC", "Joe's HVAC of Dallas LLC"],
  ["Smith ,Jones and Partners", "Smith, Jones and Partners"],
  ["dr. smith dds", "Dr. Smith DDS"],
  ["the FLEECE inn", "The Fleece Inn"],
  ["The OLD FORGE tea rooms", "The Old Forge Tea Rooms"],
  ["the Rose and Crown", "The Rose and Crown"],
  ["PIZZA HUT", "Pizza Hut"],
  ["BBC WEATHER for walkers", "BBC Weather for Walkers"],
  ["friends of NASA and ICANN", "Friends of NASA and ICANN"],
  ["IKEA FURNITURE HACKS", "IKEA Furniture Hacks"],
  ["eBay tips for CDs", "eBay Tips for CDs"],
  ["cats vs dogs", "Cats vs Dogs"],
  ["école de musique", "École de Musique"],
])("the title %j becomes %j", (title, tidied) => {
  expect(tidy({ title }).title).toBe(tidied);
  expect(tidy({ title: tidied }).title).toBe(tidied);
});

test.each([
  ["sells  boards ,clocks and books", "Sells boards, clocks and books."],
  ["Lessons for adults.Includes openings . has news!!", "Lessons for adults. Includes openings. Has news."],
  ["CHEAP BOARDS. SHIPS TO THE UK AND USA", "Cheap boards. Ships to the UK and USA."],
  ["Boards ( wooden )\nand clocks,", "Boards (wooden) and clocks."],
  ["将棋の入門", "将棋の入門。"],
])("the description %j becomes %j", (description, tidied) => {
  expect(tidy({ description }).description).toBe(tidied);
  expect(tidy({ description: tidied }).description).toBe(tidied);
});

test.each([
  "",
  "eBay",
  "NASA JPL",
  "Acme, Inc.",
  "chess.com",
  "R.E.M.",
  "Yahoo!",
  "And Then...",
  "IKEA",
  "NVIDIA",
  "GNOME Foundation",
  "van Gogh Museum",
  "Club de ajedrez",
  "GNOME",
  "ICON plc",
  "Friends of CHADD",
  "Projet GNOME",
  "PORSCHE AG",
  "CHADD - Improving lives",
])("the title %j stays", (title) => expect(tidy({ title }).title).toBe(title));

test.each([
  "",
  "iPhone repairs, e.g. screens, from 1,000 shops in the U.S. and Canada.",
  "Tools for .NET and Node.js by Acme Inc. and others.",
  "Horaires : du lundi au samedi.",
  "Part of Yahoo! and others, est. in 1990. (See https://x.example/a,b for more.)",
  "Verein für kleine Hunde bzw. deren Halter.",
  "Asks “why not?”",
])("the description %j stays", (description) => expect(tidy({ description }).description).toBe(description));
