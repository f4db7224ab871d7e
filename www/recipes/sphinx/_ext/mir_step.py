"""The directive `mir-step`: a stepper in HTML, and a plain code block in every other format."""

from html import escape

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

SETTINGS = ("cpu", "features", "passes", "rules", "alias", "function", "step", "view", "editable")


class MirStep(SphinxDirective):
    has_content = True
    option_spec = dict.fromkeys(SETTINGS, directives.unchanged)

    def run(self) -> list[nodes.Node]:
        self.assert_has_content()
        text = "\n".join(self.content)
        attributes = "".join(f' {name}="{escape(value)}"' for name, value in self.options.items())
        return [
            nodes.raw("", f"<mir-step{attributes}>", format="html"),
            nodes.literal_block(text, text, language="text"),
            nodes.raw("", "</mir-step>", format="html"),
        ]


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("mir-step", MirStep)
    app.add_js_file("mirstep/mir-step.js", type="module")
    return {"parallel_read_safe": True, "parallel_write_safe": True}
