const UNUSABLE = "The browser does not let Clew use its storage here, so there is no catalogue.";
const DAMAGED = "The browser cannot read or write Clew's storage. Restart the browser, and check its disk.";

/** By the name that IndexedDB or Dexie gives an error. */
const CAUSES = new Map([
  ["QuotaExceededError", "The disk is full, so this change was not stored. Free some space and try again."],
  ["MissingAPIError", UNUSABLE],
  ["SecurityError", UNUSABLE],
  ["InvalidStateError", UNUSABLE],
  ["UnknownError", DAMAGED],
  ["NotReadableError", DAMAGED],
]);

type Fault = Error & { inner?: Fault; failures?: Fault[] };

/** Throws a fault of the database again in words for the user, and any other error as it is. */
export function explainFault(fault: Fault): never {
  for (let each: Fault | undefined = fault; each; each = each.inner ?? each.failures?.[0]) {
    const message = CAUSES.get(each.name);
    if (message) throw new Error(message, { cause: fault });
  }
  throw fault;
}
