/** English words that alone may mean things far apart: a snake or a language, a fruit or a firm. Model-written. */
const HOMONYMS = new Set(
  `ace acrobat adobe agile ajax amazon android angular anchor apache apollo apple arc armada arsenal atlas atom aurora avatar avalanche
  badger bank bar bark basic bass bat batter beam bear beetle bengal bishop blackberry blender bluebird board bolt bond boot bow bowl boxer
  bridge bronco buffalo bug bull butterfly cabinet canon capital cardinal cart cast caterpillar cell champion channel charge
  charger chef chelsea chicago china chip chrome circuit civic cloud club coach cobra cocoa cold comet compass conductor console cookie
  coral corona corvette court crane crown current cursor cycle dart dashboard date deck delphi delta diamond diesel discord django
  dock dodge dolphin dove draft dragon drill drive driver drone duck eagle echo eclipse edge electron elixir elm ember engine excel explorer
  falcon fan fedora fence fencing fiesta file fire flash flask flutter focus ford fork forum fox frame fusion galaxy gemini
  genesis georgia giant gnome golem gopher graph gulp hammer hawk hive horn hornet host hub inbox iris iron jackal jaguar jam jasmine java
  jersey jet jordan julia jupiter kernel key keyboard kindle kingfisher kiwi lab lace latex lead leaf lens lime lion lisp lotus lynx mac
  mamba mango marathon mars marvel mass match matrix maya mercury metal mine mint mocha model mole monarch monitor moose mosaic mouse mustang
  nail neptune net network nirvana node notebook nova nut oasis octave odyssey office opera oracle orange organ orion outlook palm panda
  panther pascal patch peacock pearl penguin phoenix pilot pipe pitch plane plant plasma platform pluto poison polo pool port power press
  prince prism puma punch puppet python quark queen rabbit racket radius rail ram range ranger raptor raspberry raven ray react record
  reef ring robin rock rocket rose rover ruby rust safari sage sail salsa saturn scale scheme scorpion scout scratch seal server
  shark sheet shell shuttle signal sky slack solar sole spark sphinx spider spring sprint squash squid stack staple star steam stock storm
  stream string subway suit surface swallow swan swift switch table tablet tango tank target taurus temple terminal tesla thread thunderbird
  tide tiger titan toast tomcat tornado track train triumph trojan trunk turkey twitch union unity vault vector venus viper virus visa
  vista volume voyager wave web whale window wing wolf word worm yarn zebra zen zoom`.split(/\s+/),
);

export function isHomonym(word: string): boolean {
  return HOMONYMS.has(word) || HOMONYMS.has(word.replace(/s$/, ""));
}
