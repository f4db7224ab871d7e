import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parent / "_ext"))

project = "Compiler notes"
version = "1.0"
copyright = "The authors"
extensions = ["myst_parser", "mir_step"]
html_theme = "furo"
html_static_path = ["_static"]
