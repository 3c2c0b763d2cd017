import importlib
import sys

import showhand as sh

TOPICS = [
    "peers",
    "hands",
    "arm",
    "questions",
    "experiments",
    "fit",
    "records",
    "histories",
    "draw",
    "equity",
    "limit",
    "classroom",
    "memory",
]

print(f"showhand {sh.__version__}, {sh.simd_name()} kernels")
for topic in sys.argv[1:] or TOPICS:
    importlib.import_module(f"bench.{topic}").run()
