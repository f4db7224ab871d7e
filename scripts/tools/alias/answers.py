"""Asks opt about every pair of accesses in each function.

A function's table has a row per access: pointer, size, three metadata tags, and two strings with a letter for each
earlier row, from the basic analysis and from the pipeline: `n` no alias, `?` may, `=` must, `o` partial.
"""

import re
import subprocess
import sys
from pathlib import Path

LLVM = (Path(__file__).parents[1] / "llvm-version").read_text().strip()
OPT = [f"opt-{LLVM}", "-mtriple=amdgcn-amd-amdhsa"]
PIPELINES = ["basic-aa", "basic-aa,scoped-noalias-aa,tbaa,amdgpu-aa"]
LETTERS = {"No": "n", "May": "?", "Must": "=", "Partial": "o"}
# A file that starts so holds only stores, and they are compared with their metadata.
WITH_TAGS = "; Stores with tags"

TYPE = r"<\d+ x [^>]+>|ptr(?: addrspace\(\d+\))?|\w+|\[.*?\]+|\{.*?\}|%\S+"
ACCESS = re.compile(
    rf"^ *(?:\S+ = load|store) (?:atomic )?(?:volatile )?(?P<type>{TYPE})(?: .*?)?, "
    r"(?P<space>ptr(?: addrspace\(\d+\))?) (?P<pointer>\"?\w.*?|\S+?)(?: syncscope\S+)?"
    r"(?: (?:unordered|monotonic|acquire|release|seq_cst))?(?P<tail>(?:, (?:align \d+|!\S+ !\d+))*)$",
    re.MULTILINE,
)
FLOAT_BITS = {"half": 16, "bfloat": 16, "float": 32, "double": 64}
POINTER_BITS = {"2": 32, "3": 32, "5": 32, "6": 32, "7": 160, "8": 128, "9": 192}


def bits(type_: str) -> int:
    if vector := re.fullmatch(r"<(\d+) x (.+)>", type_):
        return int(vector[1]) * bits(vector[2])
    if type_.startswith("ptr"):
        return POINTER_BITS.get(re.sub(r"\D", "", type_), 64)
    return FLOAT_BITS.get(type_) or int(type_.removeprefix("i"))


def location(access: re.Match[str], with_tags: bool) -> list[str]:
    pointer = access["pointer"]
    in_mir = {"%": f"%ir.{pointer[1:]}", "@": pointer}.get(pointer[0], f"`{access['space']} {pointer}`")
    tags = dict(re.findall(r"!(\S+) (!\d+)", access["tail"])) if with_tags else {}
    size = (bits(access["type"]) + 7) // 8
    return [in_mir, str(size), *(tags.get(name, "-") for name in ("tbaa", "alias.scope", "noalias"))]


def letters_by_function(module: str, pipeline: str, with_tags: bool) -> dict[str, str]:
    flags = [f"-print-{kind.lower()}-aliases" for kind in LETTERS] + ["-evaluate-aa-metadata"] * with_tags
    command = [*OPT, "-disable-output", "-passes=aa-eval", f"-aa-pipeline={pipeline}", *flags]
    run = subprocess.run(command, input=module, text=True, capture_output=True, check=False)
    if run.returncode:
        sys.exit(run.stderr)
    # opt follows the colon with a tab for two pointers, and with a space for two instructions.
    verdict = re.compile(r"^  (\w+)Alias[^:]*:" + (" " if with_tags else "\t"), re.MULTILINE)
    reports = (report.split(": ", 1) for report in run.stderr.split("Function: ")[1:])
    return {name: "".join(LETTERS[kind] for kind in verdict.findall(report)) for name, report in reports}


def answer_tables(module: str) -> str:
    with_tags = module.startswith(WITH_TAGS)
    answers = [letters_by_function(module, pipeline, with_tags) for pipeline in PIPELINES]
    lines = []
    for name, body in re.findall(r'^define [^@]*@"?([^("]+)(.*?)^}', module, re.MULTILINE | re.DOTALL):
        accesses = list(ACCESS.finditer(body))
        if not with_tags:
            accesses = list({access.group("type", "space", "pointer"): access for access in accesses}.values())
        if len(accesses) < 2 or name not in answers[0]:
            continue
        if len(answers[0][name]) != len(accesses) * (len(accesses) - 1) // 2 or any(
            a["type"][0] in "[{%" for a in accesses
        ):
            print(f"Left out @{name}, which has an access of an unusual form", file=sys.stderr)
            continue
        lines.append(f"function {name}")
        for row, access in enumerate(accesses):
            first = row * (row - 1) // 2
            letters = [column[name][first : first + row] or "-" for column in answers]
            lines.append("\t".join(location(access, with_tags) + letters))
    return "".join(f"{line}\n" for line in lines)
