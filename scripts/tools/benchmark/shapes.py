"""Inputs on which a careless pass, checker or report is quadratic. Each gives MIR of about `size` instructions."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

EXEC = "implicit $exec"
LOAD = f"{EXEC} :: (load (s32), addrspace 1)"
READ = f"{EXEC} :: (load (s32), addrspace 3)"


def function(lines: Iterable[str], name: str = "f") -> str:
    body = "".join(f"  {line}\n" if line.startswith("bb.") else f"    {line}\n" for line in lines)
    return f"---\nname: {name}\ntracksRegLiveness: true\nbody: |\n  bb.0:\n{body}...\n"


def many_bases(size: int) -> str:
    """Each load's partner is half the block away."""
    bases = [f"%{n}:vreg_64 = IMPLICIT_DEF" for n in range(size // 3)]
    loads = [
        f"%{(half + 1) * size + n}:vgpr_32 = GLOBAL_LOAD_DWORD %{n}, {4 * half}, 0, {LOAD}"
        for half in (0, 1)
        for n in range(size // 3)
    ]
    return function(bases + loads)


def one_base(size: int) -> str:
    """The offsets are scattered, so neighbours in memory are far apart in the block."""
    offsets = (4 * (n * 7919 % size) for n in range(size))
    loads = (
        f"%{n + 1}:sreg_32_xm0_xexec = S_LOAD_DWORD_IMM %0, {offset}, 0 :: (load (s32), addrspace 4)"
        for n, offset in enumerate(offsets)
    )
    return function(["%0:sgpr_64 = IMPLICIT_DEF", *loads])


def promotions(size: int, spacing: int = 2048) -> str:
    def access(n: int) -> list[str]:
        constant, low, carry, high, unused, address, value = range(7 * n + 1, 7 * n + 8)
        return [
            f"%{constant}:sreg_32 = S_MOV_B32 {8192 + spacing * n}",
            f"%{low}:vgpr_32, %{carry}:sreg_64_xexec = V_ADD_CO_U32_e64 %0.sub0, %{constant}, 0, {EXEC}",
            f"%{high}:vgpr_32, %{unused}:sreg_64_xexec = V_ADDC_U32_e64 %0.sub1, 0, %{carry}, 0, {EXEC}",
            f"%{address}:vreg_64 = REG_SEQUENCE %{low}, %subreg.sub0, %{high}, %subreg.sub1",
            f"%{value}:vgpr_32 = GLOBAL_LOAD_DWORD %{address}, 0, 0, {LOAD}",
        ]

    return function(["%0:vreg_64 = IMPLICIT_DEF", *(line for n in range(size // 5) for line in access(n))])


def shift_chain(size: int) -> str:
    """One pair converts in each round."""
    shifts = (f"%{n + 1}:vgpr_32 = V_LSHRREV_B32_e64 16, %{n}, {EXEC}" for n in range(size))
    return function(["%0:vgpr_32 = IMPLICIT_DEF", *shifts])


def stretch(first: int) -> list[str]:
    """A merge and a fold, in the registers from `first` on."""
    a, b, half, total = range(first, first + 4)
    return [
        f"%{a}:vgpr_32 = DS_READ_B32_gfx9 %0, 0, 0, {READ}",
        f"%{b}:vgpr_32 = DS_READ_B32_gfx9 %0, 8, 0, {READ}",
        f"%{half}:vgpr_32 = V_LSHRREV_B32_e64 16, %{a}, {EXEC}",
        f"%{total}:vgpr_32 = V_ADD_U32_e64 %{half}, %{b}, 0, {EXEC}",
    ]


def many_blocks(size: int) -> str:
    blocks = ([f"bb.{n + 1}:", *stretch(4 * n + 1)] for n in range(size // 4))
    return function(["%0:vgpr_32 = IMPLICIT_DEF", *(line for block in blocks for line in block)])


def many_functions(size: int) -> str:
    return "".join(function(["%0:vgpr_32 = IMPLICIT_DEF", *stretch(1)], f"f{n}") for n in range(size // 5))


def near_promotions(size: int) -> str:
    """Hundreds of addresses are within reach of each other."""
    return promotions(size, spacing=8)


def module(lines: Iterable[str]) -> str:
    return '--- |\n  target triple = "amdgcn-amd-amdhsa"\n' + "".join(f"  {line}\n" for line in lines) + "...\n"


def copy_loop(indices: Iterable[int]) -> str:
    """out[i] = in[i] for each index, where both pointers are noalias."""
    ir, body = [], ["%0:vreg_64 = IMPLICIT_DEF", "%1:vreg_64 = IMPLICIT_DEF"]
    for i in indices:
        ir += [f"%{to}{i} = getelementptr inbounds i32, ptr addrspace(1) %{to}, i64 {i}" for to in ("in", "out")]
        body += [
            f"%{i + 2}:vgpr_32 = GLOBAL_LOAD_DWORD %0, {4 * i}, 0, {EXEC} :: (load (s32) from %ir.in{i}, addrspace 1)",
            f"GLOBAL_STORE_DWORD %1, %{i + 2}, {4 * i}, 0, {EXEC} :: (store (s32) into %ir.out{i}, addrspace 1)",
        ]
    head = "define amdgpu_kernel void @f(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out) {"
    return module([head, *ir, "ret void", "}"]) + function(body)


def unrolled(size: int) -> str:
    return copy_loop(range(size // 2))


def far(size: int) -> str:
    """The even indices come first, so each access crosses half of all the others."""
    return copy_loop([*range(0, size // 2, 2), *range(1, size // 2, 2)])


def halves(size: int) -> str:
    """Each LDS read's partner is half the block away."""
    count = size // 3
    bases = [f"%{n}:vgpr_32 = IMPLICIT_DEF" for n in range(count)]
    reads = [
        f"%{(half + 1) * count + n}:vgpr_32 = DS_READ_B32_gfx9 %{n}, {4 * half}, 0, {READ}"
        for half in (0, 1)
        for n in range(count)
    ]
    return function(bases + reads)


def repeated(size: int, lines: Callable[[int], list[str]], *inputs: str) -> str:
    """`lines` is given the first of ten registers that are its own. %0 is a VGPR."""
    body = (line for n in range(size // len(lines(10))) for line in lines(10 * n + 10))
    return function(["%0:vgpr_32 = IMPLICIT_DEF", *inputs, *body])


def misses(size: int) -> str:
    """A store that may alias blocks every pair."""

    def lines(r: int) -> list[str]:
        offset = r // 10 * 4 % 65536
        return [
            f"%{r}:vgpr_32 = DS_READ_B32_gfx9 %0, {offset}, 0, {READ}",
            f"DS_WRITE_B32_gfx9 %1, %{r}, {offset}, 0, {EXEC} :: (store (s32), addrspace 3)",
        ]

    return repeated(size, lines, "%1:vgpr_32 = IMPLICIT_DEF")


def users(size: int) -> str:
    """One shift folds into every instruction."""
    chain = (f"%{n + 2}:vgpr_32 = V_XOR_B32_e64 %1, %{n + 1 if n else 0}, {EXEC}" for n in range(size))
    return function(["%0:vgpr_32 = IMPLICIT_DEF", f"%1:vgpr_32 = V_LSHRREV_B32_e64 16, %0, {EXEC}", *chain])


def unfoldable_users(size: int) -> str:
    def lines(r: int) -> list[str]:
        return [f"%{r}:vgpr_32 = V_XOR_B32_e64 %0, %0, {EXEC}", f"%{r + 1}:vgpr_32 = V_LSHLREV_B32_e64 16, %0, {EXEC}"]

    return repeated(size, lines)


def selects(size: int) -> str:
    def lines(r: int) -> list[str]:
        return [
            f"%{r}:vgpr_32 = V_LSHRREV_B32_e64 16, %0, {EXEC}",
            f"%{r + 1}:vgpr_32 = V_CNDMASK_B32_e64 0, %{r}, 0, %0, %1, {EXEC}",
            f"V_CMP_EQ_U32_e32 %0, %0, implicit-def dead $vcc, {EXEC}",
        ]

    return repeated(size, lines, "%1:sreg_64_xexec = IMPLICIT_DEF")


def carries(size: int) -> str:
    def lines(r: int) -> list[str]:
        return [
            f"%{r}:vgpr_32 = V_LSHRREV_B32_e64 16, %0, {EXEC}",
            f"%{r + 1}:vgpr_32, %{r + 2}:sreg_64_xexec = V_ADD_CO_U32_e64 %{r}, %0, 0, {EXEC}",
            f"%{r + 3}:vgpr_32, dead %{r + 4}:sreg_64_xexec = V_ADDC_U32_e64 0, %0, killed %{r + 2}, 0, {EXEC}",
        ]

    return repeated(size, lines)


def loops(size: int) -> str:
    """Each block uses a value of the one before, and branches back."""

    def lines(r: int) -> list[str]:
        block = r // 10
        return [
            f"bb.{block}:",
            f"%{r}:vgpr_32 = V_LSHRREV_B32_e64 16, %1, {EXEC}",
            f"%{r + 1}:vgpr_32 = V_XOR_B32_e64 %{max(r - 10, 10)}, %0, {EXEC}",
            *(f"%{r + 2 + half}:vgpr_32 = DS_READ_B32_gfx9 %0, {4 * half}, 0, {READ}" for half in (0, 1)),
            f"S_CBRANCH_SCC1 %bb.{max(1, block - 3)}, implicit undef $scc",
        ]

    text = repeated(size, lines, "%1:sreg_32 = IMPLICIT_DEF", "$exec = S_MOV_B64 -1")
    return text.removesuffix("...\n") + f"  bb.{size}:\n    S_ENDPGM 0\n...\n"


def debug_info(size: int) -> str:
    """Each merge joins two source locations."""
    ir = [
        "define amdgpu_kernel void @f() !dbg !4 { ret void }",
        "!llvm.dbg.cu = !{!0}",
        "!llvm.module.flags = !{!2}",
        "!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)",
        '!1 = !DIFile(filename: "a.c", directory: "/")',
        '!2 = !{i32 2, !"Debug Info Version", i32 3}',
        "!3 = !DISubroutineType(types: !{})",
        '!4 = distinct !DISubprogram(name: "f", scope: !1, file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0)',
    ]
    body = []
    for n in range(size // 4):
        scope, base = 10 + 4 * n, 3 * n
        ir += [
            f"!{scope} = distinct !DILexicalBlock(scope: !{scope - 4 if n % 20 else 4}, file: !1, line: {n + 2})",
            *(f"!{scope + k} = !DILocation(line: {n + k + 1}, column: {3 * k}, scope: !{scope})" for k in (1, 2)),
            f'!{scope + 3} = !DILocalVariable(name: "v{n}", scope: !{scope}, file: !1, line: {n + 2})',
        ]
        body.append(f"%{base}:vgpr_32 = IMPLICIT_DEF")
        for k in (1, 2):
            read = f"DS_READ_B32_gfx9 %{base}, {4 * k}, 0, {EXEC}, debug-location !{scope + k}"
            body.append(f"%{base + k}:vgpr_32 = {read} :: (load (s32), addrspace 3)")
        body.append(f"DBG_VALUE %{base + 1}, $noreg, !{scope + 3}, !DIExpression(), debug-location !{scope + 1}")
    return module(ir) + function(body)


def addresses(size: int, are_chained: bool = True) -> str:
    """Each read's address is the one before plus an unknown, so its sum has a term for every read above it."""

    def lines(r: int) -> list[str]:
        return [
            f"%{r}:vgpr_32 = IMPLICIT_DEF",
            f"%{r + 1}:vgpr_32 = V_ADD_U32_e64 %{r - 9 if r > 10 else 0}, %{r}, 0, {EXEC}",
            f"%{r + 2}:vgpr_32 = DS_READ_B32_gfx9 %{r + 1 if are_chained else r}, 0, 0, {READ}",
        ]

    return repeated(size, lines)


def ir_addresses(size: int) -> str:
    """Each byte's pointer is the one before plus 1, which only the IR shows."""
    count = size // 2
    ir = (f"%p{n + 1} = getelementptr inbounds i8, ptr addrspace(1) %p{n}, i64 1" for n in range(count))

    def access(n: int) -> list[str]:
        load = f"GLOBAL_LOAD_UBYTE %{2 * n}, 0, 0, {EXEC} :: (load (s8) from %ir.p{n}, addrspace 1)"
        return [f"%{2 * n}:vreg_64 = IMPLICIT_DEF", f"%{2 * n + 1}:vgpr_32 = {load}"]

    head = "define amdgpu_kernel void @f(ptr addrspace(1) %p0) {"
    return module([head, *ir, "ret void", "}"]) + function(line for n in range(count) for line in access(n))


def wrong_steps(size: int) -> str:
    """LLVM miscompiles each pair. Far down the chain, the checker spends all its trials and finds no counterexample."""

    def lines(r: int) -> list[str]:
        return [
            f"%{r}:vgpr_32 = V_ASHRREV_I16_e32 8, %{r - 9 if r > 10 else 0}, {EXEC}",
            f"%{r + 1}:vgpr_32 = V_XOR_B32_e32 %{r}, %0, {EXEC}",
        ]

    return repeated(size, lines)


def r600_users(size: int) -> str:
    floors = (f"%{n + 2}:r600_reg32 = FLOOR 1, 0, 0, 0, %1, 0, 0, 0, -1, 1, $pred_sel_off, 0, 0" for n in range(size))
    start = ["liveins: $t1_x", "%0:r600_treg32 = COPY $t1_x", "%1:r600_reg32 = FNEG_R600 %0"]
    return function([*start, *floors, "RETURN"])


class Shape(NamedTuple):
    text: Callable[[int], str]
    flags: tuple[str, ...] = ("-mtriple=amdgcn", "-mcpu=gfx900")
    llc_passes: str = "si-load-store-opt,si-peephole-sdwa"
    has_costly_verdicts: bool = False
    """If so, the modes that give every verdict get a tenth of the size."""


SHAPES = {
    "bases": Shape(many_bases),
    "one-base": Shape(one_base),
    "halves": Shape(halves),
    "unrolled": Shape(unrolled),
    "far": Shape(far),
    "misses": Shape(misses),
    "promotions": Shape(promotions),
    "near-promotions": Shape(near_promotions),
    "shift-chain": Shape(shift_chain),
    "users": Shape(users),
    "unfoldable-users": Shape(unfoldable_users),
    "selects": Shape(selects),
    "carries": Shape(carries),
    "addresses": Shape(addresses),
    "ir-addresses": Shape(ir_addresses),
    "wrong-steps": Shape(wrong_steps, has_costly_verdicts=True),
    "blocks": Shape(many_blocks),
    "loops": Shape(loops),
    "functions": Shape(many_functions),
    "debug-info": Shape(debug_info),
    # llc folds R600's operands during instruction selection, so on MIR it can only expand the pseudo-instructions.
    "r600-users": Shape(r600_users, ("-mtriple=r600", "-mcpu=cypress"), "finalize-isel"),
}
