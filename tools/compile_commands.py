"""Prints a compilation database: compile_commands.py FILE... -- COMPILER FLAG..."""

import json
import os
import sys


def main() -> None:
    split = sys.argv.index("--")
    files, command = sys.argv[1:split], sys.argv[split + 1:]
    entries = [{"directory": os.getcwd(), "file": file, "arguments": [*command, "-c", file]}
               for file in files]
    print(json.dumps(entries, indent=1))


if __name__ == "__main__":
    main()
