"""A hook that makes a stepper of each block fenced as ```mir-step cpu="gfx900" editable."""

from html import escape

from markdown import Markdown
from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig

SETTINGS = ("cpu", "features", "passes", "rules", "alias", "function", "step", "view", "editable")

Words = dict[str, str]


def keep_settings(language: str, inputs: Words, options: Words, attrs: Words, md: Markdown) -> bool:
    options.update({name: inputs[name] for name in SETTINGS if name in inputs})
    return True


def render(source: str, language: str, css_class: str, options: Words, md: Markdown, **_: object) -> str:
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in options.items())
    # Markdown would put an element that it does not know into a paragraph; the div prevents that.
    return f"<div><mir-step{attributes}><pre><code>{escape(source)}</code></pre></mir-step></div>"


def on_config(config: MkDocsConfig) -> None:
    fences = config.mdx_configs.setdefault("pymdownx.superfences", {}).setdefault("custom_fences", [])
    fences.append({"name": "mir-step", "class": "mir-step", "format": render, "validator": keep_settings})
    script = ExtraScriptValue("mirstep/mir-step.js")
    script.type = "module"
    config.extra_javascript.append(script)
