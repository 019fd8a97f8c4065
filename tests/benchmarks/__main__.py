import importlib
import subprocess
import sys
import sysconfig

from tests.support.cases import ROOT

PARTS = ("api", "command", "bridge", "calc", "grading", "growth", "coverage")

# Without a warm bytecode cache, imports look three times slower than they are.
libraries = sysconfig.get_path("purelib")
subprocess.run([sys.executable, "-m", "compileall", "-qq", "-j0", libraries, ROOT / "xl_kappa"])
for part in sys.argv[1:] or PARTS:
    print(f"\n## {part}\n")
    importlib.import_module(f"tests.benchmarks.{part}").run()
