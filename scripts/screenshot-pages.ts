/** The model-written pages and lists that the manual's pictures show. */

export const BOOKMARKS = `url,title,description,folder
https://rook-corner.example/,Chess openings explained,The Sicilian Defence and other gambits for club players,Games
https://endgames.example/,Chess endgame puzzles,Daily mate problems and endgame studies,Games
https://goban.example/,Learn to play Go,Rules and joseki of the board game Go,Games
https://sourdough.example/,Sourdough bread recipes,Baking loaves with a rye starter,Kitchen
https://soup-pot.example/,Vegetarian soup recipes,Lentil and vegetable soups for winter,Kitchen
https://first-hive.example/,Beekeeping for beginners,Hives and the honey harvest,Garden
https://rose-bed.example/,Growing roses,Pruning and planting roses in the garden,Garden
https://night-sky.example/,Amateur astronomy,Choosing a telescope and observing planets,Reading
https://reed-notes.example/,Jazz saxophone lessons,Scales and solos for tenor saxophone,Music
https://py-steps.example/,Python programming tutorial,Learn the Python language step by step,Work
https://hill-paths.example/,Hiking trails,Day hikes and backpacking routes,Outdoors
https://feeder.example/,Birding guide,Bird watching and identification,Outdoors
`;

export const QUEUE = {
  category: "Games/Board_Games/Abstract/Battle_Games/Chess",
  entries: `https://riverside-chess.example/ - Riverside Chess Club - Meeting times, tournament results and chess lessons.
https://poodle-pups.example/ - Meadow Poodles - Breeder of standard poodles, with photographs of puppies.
https://rook-corner.example/ - Rook Corner - Chess openings, endgame puzzles and annotated games.`,
};

export const LINK = {
  url: "https://papers.example/saturn.pdf",
  page: `<!doctype html><html lang="en"><title>Amateur astronomy links</title><h2>Observing the planets</h2>
    <ul><li><a href="https://papers.example/saturn.pdf">Saturn's rings</a> - what a small telescope shows</ul>`,
};

export const CORRECTION = {
  path: "Arts/Music/Instruments/Winds/Woodwinds/Saxophone",
  page: `<!doctype html><html lang="en"><title>Reeds and mouthpieces</title>
    <p>How to choose reeds, ligatures and mouthpieces for a warm tenor tone, and how to care for them.`,
};

/** A stand-in for the directory's public form, which opens filled in. */
export const FORM = `<!doctype html><html lang="en"><title>Suggest a site</title>
  <style>
    body { margin: 32px; font: 15px/1.5 system-ui; }
    label, input, textarea { display: block; box-sizing: border-box; width: 100%; font: inherit; }
    label { margin-bottom: 16px; }
  </style>
  <h1>Suggest a site</h1>
  <form>
    <label>Site URL <input name="url" value="https://rook-corner.example/"></label>
    <label>Title <input name="title" value="Rook Corner"></label>
    <label>Description <textarea name="description" rows="4">Chess openings, endgame puzzles and annotated grandmaster games.</textarea></label>
    <button>Submit</button>
  </form>`;
