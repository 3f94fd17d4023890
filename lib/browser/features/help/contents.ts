/** The Help tab's pages and their titles. Each is a page of docs/, but for the licences, which the build gathers. */
export const CONTENTS = {
  using: "Using Clew",
  editing: "Editing",
  browsing: "Browsing and queues",
  "link-contexts": "Link contexts",
  catalogue: "The catalogue",
  installing: "Installing",
  command: "The command",
  library: "Clew as a library",
  building: "Building an index",
  accuracy: "Accuracy",
  performance: "Performance",
  design: "Design",
  privacy: "Privacy",
  credits: "Credits",
  licences: "Licences",
};
