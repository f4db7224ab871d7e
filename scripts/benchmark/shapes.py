"""Inputs that make LLVM's passes quadratic. Each takes a size and gives MIR for gfx900."""

from collections.abc import Callable, Iterable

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


def promotions(size: int) -> str:
    def access(n: int) -> list[str]:
        constant, low, carry, high, unused, address, value = range(7 * n + 1, 7 * n + 8)
        return [
            f"%{constant}:sreg_32 = S_MOV_B32 {2048 * (n + 1)}",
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


SHAPES: dict[str, Callable[[int], str]] = {
    "thousands of bases": many_bases,
    "thousands of accesses on one base": one_base,
    "thousands of addresses to promote": promotions,
    "a chain of shifts": shift_chain,
    "many blocks": many_blocks,
    "many functions": many_functions,
}
