#!/usr/bin/env python3
"""Prints an "ok" or "not ok" line for each test case in Meson's testlog.json."""

import json
import re
import sys

with open(sys.argv[1], encoding="utf-8") as log:
    for program in map(json.loads, log):
        name = program["name"].split(" / ")[-1]
        cases = re.findall(r"^(ok|not ok) \d*(.*)", program["stdout"], re.MULTILINE)
        for verdict, case in cases:
            print(verdict, name + case)
        # A program can fail after its last case, as it does on a leak.
        if program["result"] not in ("OK", "SKIP"):
            if all(verdict == "ok" for verdict, _ in cases):
                print("not ok", name, program["result"])
        elif not cases:
            print("ok", name, "# SKIP" if program["result"] == "SKIP" else "")
