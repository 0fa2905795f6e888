"""Runs the crowd for a number of steps, and prints each fault with the seed that found it."""

import argparse
import itertools
import sys
from collections import Counter

import tests.offline.sitecustomize  # noqa: F401
from tests.crowd.machine import run

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("steps", type=int)
parser.add_argument("--seed", type=int, default=100, help="the first of the seeds")
args, reached, faults = parser.parse_args(), Counter(), Counter()
for seed in itertools.count(args.seed):
    if reached["steps"] >= args.steps:
        break
    try:
        run(seed, examples=8, steps=100, reached=reached)
    except Exception as error:
        fault = str(getattr(error, "exceptions", [error])[0]).partition("\n")[0][:900]
        faults[fault] += 1
        print(f"seed {seed}, after {reached['steps']} steps: {fault}", flush=True)
print(dict(reached), dict(faults) or "no faults", sep="\n")
sys.exit(bool(faults))
