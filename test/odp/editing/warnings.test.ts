import { expect, test } from "vitest";
import { beliefOf, chanceWithin } from "../../../lib/core/classify/belief.ts";
import { pageOfEntry } from "../../../lib/core/pageparse/entry.ts";
import { awayFromChildren } from "../../../lib/odp/editing/away-from-children.ts";
import { warningsOf } from "../../../lib/odp/editing/warnings.ts";

function warningsFor(line, url?) {
  const [title, description] = line.split(" | ");
  return warningsOf(pageOfEntry({ title, description }), url);
}

// All of these submissions are model-written.
test.each([
  [
    "adult",
    "Velvet Rooms | Elegant ladies for discreet dinner dates and private evenings. Incall and outcall, open late.",
  ],
  ["adult", "TubeHeat | Thousands of free HD porn videos, updated daily."],
  ["adult", "After Dark Boutique | Vibrators, lubricants and bondage kits in plain packaging."],
  ["adult", "Club Diamond | Gentlemen's club with topless dancers and private lap dances."],
  ["adult", "Begleitagentur Luna | Diskrete Escort Damen für Haus- und Hotelbesuche."],
  [
    "spam",
    "Cheap Flights Cheap Tickets | Cheap flights, cheap airline tickets, cheap airfare, best cheap flights, book cheap flights.",
  ],
  [
    "spam",
    "Wedding dresses | wedding dresses, wedding gowns, wedding dress sale, lace wedding dresses, wedding dresses online",
  ],
  ["spam", "Printer Help 1-800-555-0142 | Call 1-800-555-0142 for printer support. Dial 1-800-555-0142 now."],
  [
    "spam",
    "Airline Customer Service Number +1 888 555 0177 | Talk to a live agent about changes and refunds.",
  ],
  [
    "spam",
    "Top 10 Best Blenders | Our top picks with the best deals on Amazon. We earn a commission when you buy.",
  ],
  ["spam", "PaperPros | Pay a professional to write your essay. Plagiarism-free papers from $9 per page."],
  ["spam", "SoftHaven | Download Photoshop full version with crack and serial key."],
  ["spam", "MedsDirect | Order Viagra and Cialis online, no prescription needed."],
  ["spam", "Lucky Spin Guide | Best online casinos with no deposit bonuses and 200 free spins."],
  ["spam", "RAJA88 | Situs slot online terpercaya, gampang menang, bonus new member."],
  ["spam", "BoostGram | Buy real Instagram followers and likes, instant delivery."],
  ["spam", "Potenz24 | Viagra rezeptfrei kaufen, diskreter Versand."],
])("%s: %s", (kind, line) => {
  expect(warningsFor(line).map((warning) => warning.kind)).toEqual([kind]);
});

test.each([
  "Hillside Pharmacy | Family pharmacy offering prescriptions, flu jabs and free local delivery.",
  "MedFacts | Explains the uses, doses and side effects of sildenafil (Viagra).",
  "Corner Chemist | Advice on hay fever remedies that are available without a prescription.",
  "Monte Carlo Story | A history of the casino and its famous gamblers, with photographs.",
  "River Rock Casino Resort | Hotel with slots, poker room, spa and three restaurants.",
  "Ask Us | Sex education for teenagers, on consent, contraception and relationships.",
  "Safe Screens | Helps parents talk to their children about online porn.",
  "Escort Owners Club | For owners of Ford Escort models, with club nights and spares.",
  "Wide Load Services | Escort vehicles for abnormal loads, day and night, 24/7.",
  "Chick Sexing | How to tell the sex of chicks, with videos of adult and young birds.",
  "Middlesex Cricket | Fixtures and results against Essex and Sussex.",
  "Ace Locksmiths | Emergency locksmith in Denver. Call 303-555-0164, day or night.",
  "Writing Centre | University guide to planning an essay and meeting deadlines.",
  "CrackStop | Repairs cracks in walls and driveways. Download our free brochure.",
  "Bean There | Coffee roaster selling coffee beans, ground coffee and coffee machines.",
])("no warning: %s", (line) => {
  expect(warningsFor(line)).toEqual([]);
});

test("a warning's reason quotes the words, or says what is stuffed", () => {
  expect(warningsFor("Tools | A keygen for every program.")[0].reason).toBe(
    "It looks like an offer of cracked software: “keygen”.",
  );
  expect(warningsFor("Hats | Red hats, blue hats, sun hats, top hats")[0].reason).toContain(
    "“hats” comes 5 times",
  );
  expect(warningsFor("Hats | A milliner.", "https://hats.example/?aff_id=7")[0].reason).toContain(
    "affiliate",
  );
});

test("a long page may mention in passing what would give a submission away", () => {
  const words = Array.from({ length: 150 }, (_, place) => `word${place}`).join(" ");
  const warningsWith = (text) => warningsOf(pageOfEntry({ title: "Our week", text }));
  expect(warningsWith("Someone sent a keygen.")).toHaveLength(1);
  expect(warningsWith(`Someone sent a keygen. ${words}`)).toEqual([]);
});

test("the chance of toys is taken from an adult page, and goes to no other category", () => {
  const belief = awayFromChildren(
    beliefOf([
      ["Shopping/Toys_and_Games/Dolls", 0.7],
      ["Shopping/Clothing", 0.3],
    ]),
  );
  expect([...belief.keys()]).toEqual(["Shopping", "Shopping/Clothing"]);
  expect(chanceWithin(belief, "Shopping")).toBeCloseTo(0.3);
});
