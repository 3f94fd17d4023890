import { expect, test, vi } from "vitest";
import { parseTime } from "../../../lib/catalogue/formats/time.ts";

test.each([
  ["2024-03-05T00:00:00.5Z", "2024-03-05T00:00:00.500Z"],
  ["2024-03-05 00:00:00.123456Z", "2024-03-05T00:00:00.123Z"],
  ["5 Mar 2024 1:00 -05:00", "2024-03-05T06:00:00.000Z"],
  ["2024/3/5 01:00-05", "2024-03-05T06:00:00.000Z"],
  ["Tue Mar 05 2024 01:00:00 GMT-0500 (Eastern Standard Time)", "2024-03-05T06:00:00.000Z"],
  ["5. March 2024", "2024-03-05T00:00:00.000Z"],
  ["March 5, 2024 at 03:04PM", "2024-03-05T15:04:00.000Z"],
  ["March 2024", "2024-03-01T00:00:00.000Z"],
])("%s is %s", (text, time) => expect(new Date(parseTime(text)).toISOString()).toBe(time));

test.each([
  "",
  "today",
  "3 days ago",
  "March 5",
  "5 Mar 24",
  "Tue 05/03/2024",
  "2024-03-05 25:00",
  "5-7 March 2024",
])('"%s" is not guessed at', (text) => expect(parseTime(text)).toBeUndefined());

test("an hour that the local clock skips is read all the same", ({ onTestFinished }) => {
  vi.stubEnv("TZ", "America/New_York");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(parseTime("2024-03-10 02:30")).toBe(Date.UTC(2024, 2, 10, 2, 30));
});
