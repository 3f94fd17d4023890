// Names of the settings in which the database notes its own state.

/** In every database that is whole: see `isEmptied`. */
export const HAS_DATABASE = "has-database";
/** Set along with a removal that must leave nothing in the browser's files, and until it has. */
export const NEEDS_WIPE = "needs-wipe";
/** The name of a spare copy of version 1 that has yet to be put back. */
export const NEEDS_V1_SPARE = "needs-v1-spare";
