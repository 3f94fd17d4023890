/** The whole directory as one archive. This address redirects to another host, which has changed more than once. */
export const DOWNLOAD_URL = "https://curlie.org/directory-dl";
/** The page for people that offers it. */
export const DOWNLOAD_PAGE = "https://curlie.org/download";
export const DOWNLOAD_FILE = "curlie-rdf-all.tar.gz";

/** The archive's size in 2026, in round figures. */
export const DOWNLOAD_MEGABYTES = 200;
export const CURLIE_CATEGORIES = 780_000;
