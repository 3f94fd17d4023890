/** Bookmarks as "address title", for `nodesOf`. */
export const RECIPES = [
  "loaves.example Sourdough bread recipe for beginners",
  "pots.example Easy tomato soup recipe",
  "ovens.example How to bake a chocolate cake",
];
export const CHESS = [
  "knights.example Chess openings: the Queen's Gambit explained",
  "rooks.example Chess endgame puzzles and checkmate tactics",
  "pawns.example Grandmaster chess games, annotated",
];
export const DOGS = [
  "paws.example Dog breeds: choosing a puppy",
  "leads.example Puppy training and dog obedience",
  "kennels.example Dog grooming tips for terrier and spaniel owners",
];
/** One for the recipes, one for chess, and one for neither. */
export const LOOSE = [
  "tarts.example Lemon tart recipe with baked pastry",
  "bishops.example The Sicilian Defence in chess",
  "lenders.example Compare mortgage interest rates",
];
