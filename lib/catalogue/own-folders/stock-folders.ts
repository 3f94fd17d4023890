/** Folders that browsers and services make by themselves, and that say nothing of a topic. */
export const STOCK_FOLDER =
  /^(?:(?:other|mobile|unsorted|unfiled) (?:bookmarks|favou?rites)|(?:bookmarks|favou?rites)(?: ?(?:bar|menu|toolbar))?|imported(?: from .*| \(\d+\))?|new folder|reading list|read later|unsorted|unread|archive|misc|(?:weitere )?lesezeichen\S*|barre (?:de favoris|personnelle)|barra de marcadores)$/i;
