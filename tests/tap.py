#!/usr/bin/python3
"""Runs one unittest file and reports each test in TAP, which Meson counts.

Usage: tap.py FILE [WORD...]    With words, runs only the tests whose names contain one.
"""

import sys
import unittest
from pathlib import Path


class TapResult(unittest.TestResult):
    reported = 0
    passed = True

    def startTest(self, test: unittest.TestCase) -> None:
        super().startTest(test)
        self.skips_before = len(self.skipped)

    def stopTest(self, test: unittest.TestCase) -> None:
        super().stopTest(test)
        if len(self.skipped) > self.skips_before:
            self.report("ok", f"{test.id()} # SKIP {self.skipped[-1][1]}")
        elif not self.report_faults(test.id()):
            self.report("ok", test.id())

    def report_faults(self, name: str) -> bool:
        """Reports what went wrong since the last report, if anything did."""
        faults = [f"{test}\n{trace}" for test, trace in self.errors + self.failures]
        faults += [f"{test} was expected to fail" for test in self.unexpectedSuccesses]
        for recorded in (self.errors, self.failures, self.unexpectedSuccesses):
            recorded.clear()
        if faults:
            print("\n".join(faults), file=sys.stderr, flush=True)
            self.report("not ok", name)
        return bool(faults)

    def report(self, verdict: str, description: str) -> None:
        self.reported += 1
        self.passed &= verdict == "ok"
        print(verdict, self.reported, description, flush=True)


def main(file: str, *words: str) -> int:
    path = Path(file).resolve()
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(path.parent))
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in words] or None

    result = TapResult()
    loader.loadTestsFromName(path.stem).run(result)
    result.report_faults(f"{path.stem}: a class or module fixture")
    if result.reported == 0:
        result.report("not ok", f"{path.stem} ran no test")
    print(f"1..{result.reported}")
    return 0 if result.passed else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
