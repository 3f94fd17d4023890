import { expect, test } from "vitest";
import { BookmarkTree } from "../../../lib/catalogue/own-folders/bookmark-tree.ts";
import { findDuplicates } from "../../../lib/catalogue/own-folders/duplicates.ts";
import { proposeArranging, proposeFiling } from "../../../lib/catalogue/own-folders/proposals.ts";
import { ownFoldersOf } from "../../../lib/catalogue/own-folders/rank-own-folders.ts";
import { foldersByTopic } from "../../../lib/catalogue/own-folders/topic-folders.ts";
import { loadIndex } from "../../../lib/node/files/index-folder.ts";
import { CHESS, DOGS, LOOSE, nodesOf, RECIPES } from "../../support/bookmark-outlines.ts";

const index = await loadIndex();

const OWN = [
  ["Mum", ...RECIPES],
  ["Tuesdays", ...CHESS],
];
const treeOf = (...outline) => new BookmarkTree(nodesOf(...outline));
/** Where each bookmark would go, in their order. */
const placesOf = (proposals) =>
  proposals.map(({ isAdvised, targets: [first] }) =>
    isAdvised ? [first.under, ...first.names].join("/") : "stays",
  );

test("loose bookmarks go by what folders hold, and one that suits none stays", async () => {
  const tree = treeOf(
    ["Bar", ...OWN],
    ["Other", ...LOOSE, "javascript:chess() Chess", "place:tag=chess Chess", "-"],
  );
  expect(placesOf(await proposeFiling(index, tree, ["Bar", "Other"]))).toEqual(["Mum", "Tuesdays", "stays"]);
});

test("even the only folder gets no link that does not suit it", async () => {
  const tree = treeOf(["Other", OWN[0], ...LOOSE]);
  expect(placesOf(await proposeFiling(index, tree, ["Other"]))).toEqual(["Mum", "stays", "stays"]);
});

test("several that suit no folder and share a topic get a new one", async () => {
  const tree = treeOf(["Other", ...OWN, ...DOGS]);
  expect(new Set(placesOf(await proposeFiling(index, tree, ["Other"])))).toEqual(new Set(["Other/Dogs"]));
});

test("a shared top category alone makes no new folder", async () => {
  const sports = [
    "tees.example Golf clubs and putters",
    "nets.example Tennis rackets and tournaments",
    "rinks.example Ice hockey league",
  ];
  const tree = treeOf(["Other", OWN[0], ...sports]);
  expect(placesOf(await proposeFiling(index, tree, ["Other"]))).toEqual(["stays", "stays", "stays"]);
});

test("what a page says places a bookmark whose title says nothing", async () => {
  const tree = treeOf(["Other", ...OWN, "zzqq.example Home"]);
  const texts = { "https://zzqq.example/": "Chess openings, gambits and endgame puzzles." };
  expect(placesOf(await proposeFiling(index, tree, ["Other"]))).toEqual(["stays"]);
  expect(placesOf(await proposeFiling(index, tree, ["Other"], { texts }))).toEqual(["Tuesdays"]);
});

test("what is in sight on the toolbar is offered a folder, but not ticked", async () => {
  const [bar] = nodesOf(["Bar", LOOSE[0], ...OWN, ...Array(10).fill("-"), LOOSE[1]]);
  const proposals = await proposeFiling(index, new BookmarkTree([{ ...bar, isToolbar: true }]), ["Bar"]);
  expect(placesOf(proposals)).toEqual(["stays", "Tuesdays"]);
  expect(proposals[0].targets[0].under).toBe("Mum");
});

test("nothing crosses between the account's bookmarks and the device's", async () => {
  const [account, device] = nodesOf(["Account", ...OWN], ["Device", ...LOOSE, `${RECIPES[0]} again`]);
  const tree = new BookmarkTree([{ ...account, isInAccount: true }, device]);
  const proposals = await proposeFiling(index, tree, ["Account", "Device"]);
  expect(proposals.flatMap(({ targets }) => targets).filter(({ under }) => under !== "Device")).toEqual([]);
  expect(findDuplicates(tree)).toEqual([]);
});

test("a folder is arranged by topic, and its subfolders only on request", async () => {
  const tree = treeOf(["Other", ...DOGS, ["Tuesdays", ...CHESS]]);
  const arranged = async (includesSubfolders) => [
    ...new Set(placesOf(await proposeArranging(index, tree, { folderId: "Other", includesSubfolders }))),
  ];
  expect(await arranged(false)).toEqual(["Other/Dogs"]);
  expect(await arranged(true)).toEqual(["Other/Dogs", "Other/Chess"]);
});

function foldersOf(counts) {
  const items = Object.entries(counts).flatMap(([topic, length]) =>
    Array.from({ length }, () => ({ topic })),
  );
  const paths = [...foldersByTopic(items).values()].map((names) => names.join("/"));
  return Object.fromEntries(paths.map((path) => [path, paths.filter((each) => each === path).length]));
}

test("folders get short names, and a topic with too few bookmarks gets none", () => {
  const counts = { "Home/Cooking/Soups": 2, "Home/Cooking/Baking": 2, "Arts/Music": 3, "Shopping/Music": 3 };
  expect(foldersOf({ ...counts, "Games/Board_Games": 3, "Sports/Golf": 2, "": 9 })).toEqual({
    Cooking: 4,
    "Music (Arts)": 3,
    "Music (Shopping)": 3,
    "Board Games": 3,
  });
});

test("a full folder is divided, and many topics are gathered under broad ones", () => {
  expect(foldersOf({ "Home/Cooking/Soups": 20, "Home/Cooking/Baking": 20, "Sports/Golf": 5 })).toEqual({
    "Cooking/Soups": 20,
    "Cooking/Baking": 20,
    Golf: 5,
  });
  const many = ["Arts", "Sports"].flatMap((top) =>
    [..."abcdefghi"].map((name) => [`${top}/${top}-${name}`, 3]),
  );
  expect(foldersOf(Object.fromEntries(many))).toEqual({ Arts: 27, Sports: 27 });
});

test.each([
  ["https://a.org/x", "http://www.a.org/x/?utm_source=mail", 1],
  ["https://a.org/watch?v=aB", "https://a.org/watch?v=Ab", 0],
  ["https://a.org/aB", "https://a.org/Ab", 0],
  ["https://a.org/x#one", "https://a.org/x#two", 0],
  ["https://a.org:8443/", "https://a.org/", 0],
  ["javascript:go()", "javascript:go()", 0],
])("%s and %s make %i duplicates, and the filed one stays", (loose, filed, count) => {
  const found = findDuplicates(treeOf(["Other", `${loose} Loose`, ["Own", `${filed} Filed`]]));
  expect(found.map(({ bookmark, twin }) => [bookmark.title, twin.title])).toEqual(
    Array(count).fill(["Loose", "Filed"]),
  );
});

test("a file's folders are ranked under their whole paths, and the browser's own are none", async () => {
  const filedIn = (outline, ...folders) => nodesOf(...outline).map((node) => ({ ...node, folders }));
  const rank = await ownFoldersOf(index, [
    ...filedIn(RECIPES, "Bookmarks bar", "Family", "Mum"),
    ...filedIn(CHESS, "Tuesdays"),
    ...filedIn(LOOSE, "Other bookmarks"),
  ]);
  const ranked = rank({ title: "Apple pie recipe" });
  expect(ranked.map(({ path }) => path)).toEqual(["Bookmarks bar/Family/Mum", "Tuesdays"]);
  expect(ranked[0].confidence).toBeGreaterThan(0.5);
  expect((await ownFoldersOf(index, []))({ title: "Pie" })).toEqual([]);
});
