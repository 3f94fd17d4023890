/** In an address, in place of a category: `#catalogue/to-review`. */
export const TO_REVIEW = "to-review";
