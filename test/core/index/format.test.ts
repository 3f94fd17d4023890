import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CategoryVectors, packCategoryVectors } from "../../../lib/core/index/category-vectors.ts";
import { hashOfKey, Listings, packListings } from "../../../lib/core/index/listings.ts";
import { parseManifest } from "../../../lib/core/index/manifest.ts";
import { IndexError, packSection, Section } from "../../../lib/core/packed/section.ts";
import { verifySection } from "../../../lib/core/packed/section-files.ts";
import { packHeads, packStrings, Strings, withBlocks } from "../../../lib/core/packed/strings.ts";
import { dot, normalise, Probe } from "../../../lib/core/packed/vectors.ts";
import { indexFilesIn, modelFilesIn, SHIPPED_INDEX } from "../../../lib/node/files/index-folder.ts";

const seeded = { seed: 3 };
const reopened = (arrays) => new Section("test", packSection(arrays));
const arrays = fc.record({ a: fc.uint8Array(), b: fc.uint32Array(), c: fc.uint16Array() });

describe("a section", () => {
  it("gives back its arrays, wherever its bytes lie", () => {
    fc.assert(
      fc.property(arrays, fc.nat(9), ({ a, b, c }, offset) => {
        const shifted = Uint8Array.from([...new Uint8Array(offset), ...packSection({ a, b, c })]).subarray(
          offset,
        );
        const section = new Section("test", shifted);
        expect([section.array("a", "u8"), section.array("b", "u32"), section.array("c", "u16")]).toEqual([
          a,
          b,
          c,
        ]);
      }),
      seeded,
    );
  });

  it("is refused by name when cut off anywhere", () => {
    fc.assert(
      fc.property(arrays, fc.nat(), (given, cut) => {
        const bytes = packSection(given);
        expect(() => new Section("tree", bytes.subarray(0, cut % bytes.length))).toThrow(/"tree" section/);
      }),
      seeded,
    );
  });

  it("is refused when it is noise", () => {
    fc.assert(
      fc.property(
        fc.uint8Array(),
        (bytes) => void expect(() => new Section("tree", bytes)).toThrow(IndexError),
      ),
      seeded,
    );
  });

  it("gives the same strings from blocks, and seeks the same places by their heads", () => {
    const string = fc.string({ unit: fc.constantFrom("a", "b", "é", "中", "\ufeff", "😀"), maxLength: 4 });
    fc.assert(
      fc.property(fc.uniqueArray(string, { size: "medium" }), fc.array(string), (given, others) => {
        const packed = packStrings("s", given.sort());
        const whole = new Strings(reopened(packed), "s");
        const strings = new Strings(reopened({ ...withBlocks("s", packed), ...packHeads("s", whole) }), "s");
        expect(given.map((_, place) => strings.at(place))).toEqual(given);
        expect(given.map((_, place) => strings.lengthAt(place))).toEqual(given.map(({ length }) => length));
        for (const sought of [...given, ...others]) {
          const before = given.filter((each) => each < sought).length;
          expect([strings.seek(sought), whole.seek(sought)]).toEqual([before, before]);
        }
      }),
      seeded,
    );
  });

  it("finds each of its sorted strings and no other", () => {
    fc.assert(
      fc.property(
        fc.uniqueArray(fc.string({ unit: "grapheme" }), { minLength: 1 }),
        ([absent, ...present]) => {
          const strings = new Strings(reopened(packStrings("s", present.sort())), "s");
          expect(present.map((each) => strings.find(each))).toEqual([...present.keys()]);
          expect(strings.find(absent)).toBeUndefined();
        },
      ),
      seeded,
    );
  });
});

it("listings give each URL's categories, as a Map would", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom("a.org", "b.org", "b.org/c"), fc.nat(799_999))), (rows) => {
      const listings = new Listings(
        reopened(
          packListings(
            rows.map(([key]) => hashOfKey(key)),
            rows.map(([, id]) => id),
            800_000,
          ),
        ),
      );
      for (const key of ["a.org", "b.org", "b.org/c", "d.org"]) {
        expect(new Set(listings.categoriesOf(key))).toEqual(
          new Set(rows.filter(([each]) => each === key).map(([, id]) => id)),
        );
      }
    }),
    { ...seeded, numRuns: 25 },
  );
});

it("vectors keep their cosines at four bits a number", () => {
  const wave = (step) => normalise(Float32Array.from({ length: 192 }, (_, place) => Math.sin(place * step)));
  const [a, b] = [wave(1), wave(1.01)];
  const vectors = new CategoryVectors(reopened(packCategoryVectors([4, 9], [a, b])));
  expect([vectors.rowOf(9), vectors.rowOf(5)]).toEqual([1, undefined]);
  expect([0, 4, 5, 9, 10].map((category) => vectors.rowFrom(category))).toEqual([0, 0, 1, 1, 2]);
  const probe = new Probe(192).set(a);
  expect(vectors.dot(0, probe)).toBeCloseTo(1, 1);
  expect(vectors.dot(1, probe)).toBeCloseTo(dot(a, b), 1);
});

describe("the shipped index", async () => {
  const { manifest, read } = await indexFilesIn(SHIPPED_INDEX);

  it("matches its checksums, which notice one changed bit", async () => {
    for (const name of Object.keys(manifest.sections)) await verifySection(manifest, name, await read(name));
    const tree = await read("tree");
    tree[1000] ^= 1;
    await expect(verifySection(manifest, "tree", tree)).rejects.toThrow(/checksum/);
  });

  it("has every category of the corpus within its budgets", async () => {
    const model = (await modelFilesIn()).manifest;
    const bytes = ({ sections }, names: RegExp) =>
      Object.entries(sections).reduce(
        (sum, [name, section]) => sum + (names.test(name) ? section.bytes : 0),
        0,
      );
    expect(manifest.categories).toBeGreaterThanOrEqual(258_718);
    expect(bytes(manifest, /(?<!vectors)$/)).toBeLessThanOrEqual(40e6);
    expect(bytes(manifest, /vectors$/) + bytes(model, /vectors$/)).toBeLessThanOrEqual(15e6);
    expect(bytes(model, /^words-|^glosses$/)).toBeLessThanOrEqual(12e6);
    expect(bytes(model, /^(?!word|glosses)/)).toBeLessThanOrEqual(3e6);
  });

  it("takes under one unlisted URL in 100,000 for a listed one", async () => {
    const listings = new Listings(new Section("listings", await read("listings")));
    let matches = 0;
    for (let page = 0; page < 500_000; page++)
      matches += listings.categoriesOf(`unlisted.example/${page}`).length;
    expect(matches).toBeLessThan(5);
  });

  it("is refused with the cause when its manifest is newer, damaged or something else", () => {
    expect(() => parseManifest(JSON.stringify({ ...manifest, format: 3 }))).toThrow(/format 3.*Update Clew/);
    expect(() => parseManifest(JSON.stringify({ ...manifest, date: 5 }))).toThrow(/damaged at "date"/);
    expect(() => parseManifest("<html>")).toThrow(/not a Clew index/);
  });
});
