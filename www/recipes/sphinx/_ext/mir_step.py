"""The directive `mir-step`: a figure in HTML and EPUB, and a plain code block in every other format."""

import json
import re
import subprocess
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

MIRSTEP = "_static/mirstep"

FIELDS = re.compile(r"(?::[\w-]+:.*\n)+")
# MyST's other way to give options. MIR starts with dashes too, but then has a bar or a name.
FRONT_MATTER = re.compile(r"---\n(?:(?!name:)[\w-]+:.*\n)+---\n")
SETTING = re.compile(r"""^:?([\w-]+): *(["']?)(.*?)\2 *$""", re.MULTILINE)


class MirStep(SphinxDirective):
    """It declares no options and reads them itself. Otherwise MyST would take a leading `---` for them."""

    has_content = True

    def run(self) -> list[nodes.Node]:
        content = "\n".join(self.content).lstrip("\n") + "\n"
        head = FIELDS.match(content) or FRONT_MATTER.match(content)
        settings = {name: value for name, _, value in SETTING.findall(head[0] if head else "")}
        text = content[head.end() if head else 0 :].strip("\n")
        file, line = self.get_source_info()
        block = {"text": text, "settings": settings, "file": file, "line": line}
        self.env.note_dependency(program(self.env.srcdir))
        return [nodes.literal_block(text, text, language="text", mir_step=block)]


def program(source: Path) -> Path:
    return source / MIRSTEP / "prerender.mjs"


def is_epub(app: Sphinx) -> bool:
    return app.builder.name == "epub"


def add_files(app: Sphinx) -> None:
    app.add_css_file("mirstep/mir-step.css")
    if is_epub(app):
        files = (path.relative_to(app.srcdir).as_posix() for path in (app.srcdir / MIRSTEP).rglob("*"))
        unused = [file for file in files if not file.endswith("mir-step.css")]
        app.config.epub_exclude_files = [*app.config.epub_exclude_files, *unused]
    else:
        app.add_js_file("mirstep/mir-step.js", type="module")


def render_page(app: Sphinx, page: nodes.document, _name: str) -> None:
    blocks = [node for node in page.findall(nodes.literal_block) if "mir_step" in node]
    if not blocks or app.builder.format != "html":
        return
    command = ["node", str(program(app.srcdir)), *(["--still"] if is_epub(app) else [])]
    request = json.dumps([node["mir_step"] for node in blocks])
    try:
        done = subprocess.run(command, input=request, capture_output=True, encoding="utf-8", check=False)
    except FileNotFoundError:
        raise stop("mir-step: figures need Node.js, and `node` was not found.") from None
    if done.returncode:
        raise stop(done.stderr.strip())
    for node, html in zip(blocks, json.loads(done.stdout), strict=True):
        # The container keeps the labels that point at the block.
        node.replace_self(nodes.container("", nodes.raw("", html, format="html")))


def stop(message: str) -> SystemExit:
    """Sphinx would report any other exception as its own crash."""
    logging.getLogger(__name__).error(message)
    return SystemExit(1)


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("mir-step", MirStep)
    app.connect("builder-inited", add_files)
    app.connect("doctree-resolved", render_page)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
