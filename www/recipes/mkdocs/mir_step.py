"""A hook that makes a figure of each block fenced as ```mir-step cpu=gfx900 editable."""

import json
import re
import subprocess
from pathlib import Path

from markdown import Markdown
from markdown.extensions import Extension
from markdown.preprocessors import Preprocessor
from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.pages import Page

# Any fenced block, so that a sample inside a longer fence is left alone.
BLOCK = re.compile(
    r"^(?P<lead>[ >]*)(?P<fence>`{3,}|~{3,})(?P<info>[^`\n]*)\n(?P<body>(?:.*\n)*?)(?P=lead)(?P=fence) *$", re.MULTILINE
)
OURS = re.compile(r" *(?:mir-step(?![^ ,])(?P<plain>.*)|\{ *\.mir-step\b(?P<braced>.*)\} *)")


class Figures(Extension):
    """Knows which page is being rendered, which Markdown does not."""

    program = Path()
    file = ""
    first_line = 1

    def extendMarkdown(self, md: Markdown) -> None:
        # After snippets are included, and before other fences are read.
        md.preprocessors.register(Blocks(md), "mir-step", 27)


class Blocks(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        page = "\n".join(lines)
        blocks = [describe(match, ours) for match in BLOCK.finditer(page) if (ours := OURS.fullmatch(match["info"]))]
        if not blocks:
            return lines
        rendered = iter(prerender(blocks))

        def replace(match: re.Match[str]) -> str:
            if not OURS.fullmatch(match["info"]):
                return match[0]
            # Markdown would put an element that it does not know into a paragraph; the div prevents that.
            placeholder = self.md.htmlStash.store(f"<div>{next(rendered)}</div>")
            return "\n".join([match["lead"].rstrip(), match["lead"] + placeholder, match["lead"].rstrip()])

        return BLOCK.sub(replace, page).split("\n")


def describe(block: re.Match[str], info: re.Match[str]) -> dict[str, object]:
    return {
        "text": re.sub(rf"(?m)^[ >]{{0,{len(block['lead'])}}}", "", block["body"]),
        "settings": info["plain"] or info["braced"] or "",
        "file": figures.file,
        "line": figures.first_line + block.string.count("\n", 0, block.start()),
    }


def prerender(blocks: list[dict[str, object]]) -> list[str]:
    try:
        done = subprocess.run(
            ["node", figures.program], input=json.dumps(blocks), capture_output=True, encoding="utf-8", check=False
        )
    except FileNotFoundError:
        raise PluginError("mir-step: figures need Node.js, and `node` was not found.") from None
    if done.returncode:
        raise PluginError(done.stderr.strip())
    return list(json.loads(done.stdout))


figures = Figures()


def on_config(config: MkDocsConfig) -> None:
    figures.program = Path(config.docs_dir, "mirstep/prerender.mjs")
    config.markdown_extensions.append(figures)  # type: ignore[arg-type]  # Markdown takes instances too.
    config.extra_css.append("mirstep/mir-step.css")
    script = ExtraScriptValue("mirstep/mir-step.js")
    script.type = "module"
    config.extra_javascript.append(script)


def on_page_markdown(markdown: str, page: Page, **_: object) -> None:
    figures.file = page.file.src_uri
    figures.first_line = 1 + page.file.content_string.count("\n") - markdown.count("\n")
