import { buildIndex } from "../../lib/node/build/build-index.ts";
import { openBuilt } from "./building.ts";

const SITES = [
  [
    "Games/Board_Games/Chess",
    "knights.example",
    "Gambit and endgame lessons for the game, with a checkmate puzzle.",
  ],
  ["Games/Board_Games/Chess", "rooks.example", "A club that studies each gambit of the game."],
  ["Games/Board_Games/Chess/Clubs", "pawns.example", "Meets weekly for a tournament."],
  ["Games/Board_Games/Chess_Variants", "fairy.example", "Hexagonal boards for the game."],
  ["Games/Board_Games/Go", "stones.example", "Joseki and territory in the game of stones."],
  ["Arts/Theatre/Musicals/C/Chess", "musical.example", "Lyrics and cast of the musical."],
  ["Computers/Languages/C++", "compilers.example", "Templates, the constructor and the compiler."],
  ["Computers/Languages/C", "pointers.example", "Pointers and the compiler."],
  ["Home/Cooking/Recipe_Collections", "loaves.example", "Sourdough and pastry to bake."],
  ["Recreation/Pets/Ponies", "saddles.example", "Saddles, grooming and stables."],
  ["World/Deutsch/Wissen/Bücher", "lesen.example", "Romane und Gedichte."],
  ["World/Deutsch/Spiele/Fernschach", "post.example", "Turniere per Postkarte."],
  ["World/Chinese_Simplified/教育/中文大学", "daxue.example", "学生"],
];

export function smallIndexFiles() {
  async function* rows() {
    for (const [category, host, description] of SITES)
      yield { category, url: `https://${host}/`, description };
  }
  return buildIndex([{ date: "2026", rows }]);
}

export const smallIndex = async () => openBuilt(await smallIndexFiles());
