"""Compiles three Triton kernels for gfx942 with no GPU, and writes their IR to the current folder."""

import os
from pathlib import Path

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource


@triton.jit
def softmax(out, rows, pitch, columns):
    offsets = tl.arange(0, 1024)
    start = tl.program_id(0) * pitch
    row = tl.load(rows + start + offsets, mask=offsets < columns, other=-float("inf"))
    powers = tl.exp(row - tl.max(row, axis=0))
    tl.store(out + start + offsets, powers / tl.sum(powers, axis=0), mask=offsets < columns)


@triton.jit
def matmul(a, b, c, depth, stride_am, stride_ak, stride_bk):
    rows = tl.program_id(0) * 32 + tl.arange(0, 32)
    columns = tl.program_id(1) * 32 + tl.arange(0, 32)
    inner = tl.arange(0, 32)
    a_tile = a + rows[:, None] * stride_am + inner[None, :] * stride_ak
    b_tile = b + inner[:, None] * stride_bk + columns[None, :]
    total = tl.zeros((32, 32), dtype=tl.float32)
    for _ in range(0, depth, 32):
        total = tl.dot(tl.load(a_tile), tl.load(b_tile), total)
        a_tile += 32 * stride_ak
        b_tile += 32 * stride_bk
    tl.store(c + rows[:, None] * 1024 + columns[None, :], total.to(tl.float16))


def write(name: str, kernel: triton.JITFunction, pointers: int, multiples: list[str], ones: list[str]) -> None:
    """As a launch would, with tensors under 2 GB, `multiples` divisible by 16, and `ones` equal to 1."""
    element = "*fp32" if kernel is softmax else "*fp16"
    signature, attributes = {}, {}
    for index, argument in enumerate(kernel.arg_names):
        signature[argument] = element if index < pointers else "constexpr" if argument in ones else "i32"
        if index < pointers:
            attributes[(index,)] = [["tt.divisibility", 16], ["tt.pointer_range", 32]]
        elif argument in multiples:
            attributes[(index,)] = [["tt.divisibility", 16]]
    source = ASTSource(kernel, signature, dict.fromkeys(ones, 1), attributes)
    compiled = triton.compile(source, target=GPUTarget("hip", "gfx942", 64))
    for stage in ["ttir", "llir"]:
        text = compiled.asm[stage].replace(str(Path(triton.__file__).parents[1]), "/site-packages")
        Path(f"{name}.{stage}").write_text(text.replace(str(Path(__file__).resolve().parent), "."))


write("softmax", softmax, 2, ["pitch"], [])
write("matmul", matmul, 3, [], [])
# The route expects one variant of each kernel in the cache.
os.environ["TRITON_CACHE_DIR"] = "mended"
write("matmul-mended", matmul, 3, ["stride_am", "stride_bk"], ["stride_ak"])
