/** The words of "Lorem ipsum" and of its usual variations. */
const LOREM = new Set(
  `lorem ipsum dolor sit amet consectetur consectetuer adipiscing adipisicing elit sed do eiusmod tempor incididunt ut labore et dolore
  magna aliqua enim ad minim veniam quis nostrud exercitation ullamco laboris nisi aliquip ex ea commodo consequat duis aute irure in
  reprehenderit voluptate velit esse cillum eu fugiat nulla pariatur excepteur sint occaecat cupidatat non proident sunt culpa qui officia
  deserunt mollit anim id est laborum aenean ligula eget massa donec quam felis ultricies nec pellentesque pretium sem justo fringilla vel
  aliquet vulputate arcu rhoncus imperdiet venenatis vitae nullam dictum mollis integer tincidunt cras dapibus vivamus elementum semper
  eleifend tellus leo porttitor ac aliquam ante viverra feugiat phasellus metus varius laoreet quisque rutrum etiam augue curabitur
  ullamcorper nam dui maecenas tempus condimentum libero neque nunc blandit luctus pulvinar hendrerit odio sapien faucibus orci eros
  mauris nibh sodales sagittis bibendum cursus fusce vestibulum purus morbi praesent suspendisse proin turpis risus lacus lectus urna diam
  erat volutpat egestas euismod consetetur sadipscing elitr nonumy eirmod invidunt aliquyam voluptua vero eos accusam`.split(
    /\s+/,
  ),
);
/** Of a text's words. Real Latin, French and Italian stay under a quarter. */
const LEAST_SHARE_OF_LOREM = 0.6;
/** What people type to fill a field. */
const DUMMY =
  /^(?:(?:test(?:ing)?|asdf\w*|qwert\w*|foo|bar|baz|blah?|xx+|todo|tbd|dummy|sample|example|placeholder|text|title|description|content|goes|here|your|insert|enter|this|is|just|only|hello|world)(?: |$))+$|^the quick brown fox jump/;

/** Whether these words, in their order, only fill the place of a text. */
export function isFiller(words: string[]): boolean {
  const lorem = words.filter((word) => LOREM.has(word)).length;
  return (
    words.length > 1 &&
    (lorem >= LEAST_SHARE_OF_LOREM * words.length || DUMMY.test(words.slice(0, 50).join(" ")))
  );
}
