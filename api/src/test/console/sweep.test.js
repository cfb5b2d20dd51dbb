import assert from "node:assert/strict";
import { test } from "node:test";
import { intervalsAround } from "../../main/resources/static/console/report/sweep.js";

test("a sweep reaches five times beyond the intervals that it marks", () => {
  assert.deepEqual(intervalsAround([900, 497], 10), [120, 180, 300, 497, 600, 900, 1200, 1800, 2700, 3600]);
});

test("an interval shorter than a save is tried only if it is marked", () => {
  assert.deepEqual(intervalsAround([60, 250], 225), [60, 250, 300, 600, 900, 1200]);
});

test("a sweep stays short, and within what a spec may state", () => {
  const intervals = intervalsAround([0.2, 400 * 86_400], 0.1);
  assert.ok(intervals.length >= 8 && intervals.length <= 14);
  assert.ok(intervals.every((seconds) => seconds >= 1 && seconds <= 365 * 86_400));
});
