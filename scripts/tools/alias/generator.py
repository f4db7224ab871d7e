"""Seeded random IR whose accesses are near each other, so that small facts decide whether they overlap."""

import random
from collections import defaultdict
from collections.abc import Callable

GLOBAL, LOCAL, FLAT, PRIVATE = "ptr addrspace(1)", "ptr addrspace(3)", "ptr", "ptr addrspace(5)"
CONSTANTS = [0, 1, 1, 2, 2, 3, 4, 4, 5, 7, 8, 12, 15, 16, 31, 32, 63, 64, 100, -1, -2, -4, -16]
WRAP = ("", "nsw", "nuw", "nuw nsw")
OPERATORS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(["add", "sub", "mul", "shl"], WRAP),
    **dict.fromkeys(["lshr", "ashr"], ("", "", "exact")),
    **dict.fromkeys(["and", "xor", "urem", "srem", "udiv", "sdiv"], ("",)),
    "or": ("", "disjoint"),
}
COMMON_OPERATORS = ["add", "add", "add", "and", "and", "or", "shl", "mul", "xor"]
PREDICATES = ["eq", "ne", "ult", "ugt", "slt", "sgt", "uge", "sle"]
ELEMENTS = ["i8", "i16", "i32", "i32", "i32", "i64", "<3 x i32>", "[3 x i32]", "%pair"]
PREAMBLE = f"""\
%pair = type {{ i16, [3 x i32] }}
@small = addrspace(3) global i16 poison, align 2
@tile = addrspace(3) global [64 x i32] poison, align 4
@dynamic = external addrspace(3) global [0 x i32]
@table = addrspace(1) global [2 x i32] zeroinitializer
declare range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x()
declare void @look({FLAT} captures(none))
declare void @keep({FLAT})
declare {FLAT} @same({FLAT} returned)
"""
ARGUMENTS = {
    "i1": ["noundef %c", "%d"],
    "i16": ["%h"],
    "i32": ["noundef %i", "%j", "range(i32 1, 9) %k"],
    "i64": ["%l"],
    GLOBAL: ["%p", "noalias %q"],
    LOCAL: ["%s"],
    FLAT: ["dereferenceable(16) %f"],
    "ptr addrspace(4)": ["%kernarg"],
}
Pools = defaultdict[str, list[str]]


class Function:
    def __init__(self, chance: random.Random) -> None:
        self.chance = chance
        self.lines: list[str] = []
        self.names = 0
        self.block = "entry"
        self.values: Pools = defaultdict(list, {t: [a.split()[-1] for a in args] for t, args in ARGUMENTS.items()})
        self.values[LOCAL] += ["@small", "@dynamic", f"getelementptr inbounds (i8, {LOCAL} @tile, i32 8)", "@tile"]
        self.values[GLOBAL].insert(0, "@table")
        self.values[FLAT][:0] = ["null", "poison"]
        self.favourite = chance.choice([GLOBAL, GLOBAL, LOCAL, LOCAL, FLAT, PRIVATE])
        self.phi_types = ["i32", "i32", "i32", self.favourite, self.favourite]
        self.define("i32", "call i32 @llvm.amdgcn.workitem.id.x()")
        self.define(PRIVATE, f"alloca {chance.choice(ELEMENTS)}, addrspace(5)")
        self.define(PRIVATE, "alloca [32 x i32], addrspace(5)")
        self.base = self.pick(self.favourite)

    def name(self, prefix: str) -> str:
        self.names += 1
        return f"{prefix}{self.names}"

    def define(self, type_: str, text: str) -> str:
        name = self.name("%v")
        self.lines.append(f"  {name} = {text}")
        self.values[type_].append(name)
        return name

    def pick(self, type_: str) -> str:
        """Prefers recent values, which makes long chains."""
        pool = self.values[type_]
        return pool[-1 - int(self.chance.expovariate(0.4)) % len(pool)]

    def operand(self, type_: str, constant_share: float) -> str:
        is_constant = type_[0] == "i" and self.chance.random() < constant_share
        return str(self.chance.choice(CONSTANTS)) if is_constant else self.pick(type_)

    def operation(self, type_: str, left: str) -> str:
        operator = self.chance.choice(COMMON_OPERATORS + list(OPERATORS))
        right = self.operand(type_, 0.7)
        if "%" not in right and operator not in ("add", "sub", "mul", "and", "or", "xor"):
            right = str(self.chance.choice([1, 2, 3, 4, 6, 8]))
        return f"{operator} {self.chance.choice(OPERATORS[operator])} {type_} {left}, {right}"

    def arithmetic(self) -> None:
        type_ = self.chance.choice(["i32"] * 6 + ["i64", "i16"])
        self.define(type_, self.operation(type_, self.operand(type_, 0.05)))

    def intrinsic(self) -> None:
        a, b = self.pick("i32"), self.operand("i32", 0.7)
        calls = [f"{name}(i32 {a}, i32 {b})" for name in ("umin", "umax", "smin", "smax", "usub.sat")]
        calls += [f"{name}(i32 {a}, i1 {self.chance.choice(['true', 'false'])})" for name in ("abs", "ctlz", "cttz")]
        calls += [f"ctpop(i32 {a})", f"bswap(i32 {a})", f"fshl(i32 {a}, i32 {b}, i32 3)"]
        calls += [f"amdgcn.mbcnt.{half}(i32 -1, i32 {b})" for half in ("lo", "hi")]
        self.define("i32", f"call i32 @llvm.{self.chance.choice(calls)}")

    def vector(self) -> None:
        pair = "<2 x i32>"
        vector = self.define(pair, f"insertelement {pair} <i32 3, i32 8>, i32 {self.pick('i32')}, i32 0")
        vector = self.define(pair, f"{self.chance.choice(['and', 'add', 'or'])} {pair} {vector}, <i32 7, i32 1>")
        vector = self.define(pair, f"shufflevector {pair} {vector}, {pair} {self.pick(pair)}, {pair} <i32 1, i32 2>")
        self.define("i32", f"extractelement {pair} {vector}, i32 {self.chance.randrange(2)}")

    def cast(self) -> None:
        narrow, wide = self.chance.choice([("i32", "i64")] * 4 + [("i16", "i32"), ("i1", "i32")])
        cast = self.chance.choice(["zext", "zext nneg", "sext", "sext", "trunc"])
        source, result = (wide, narrow) if cast == "trunc" else (narrow, wide)
        self.define(result, f"{cast} {source} {self.pick(source)} to {result}")

    def compare(self, subject: str) -> str:
        other = self.chance.choice(["0", self.operand("i32", 0.7)])
        return self.define("i1", f"icmp {self.chance.choice(PREDICATES)} i32 {subject}, {other}")

    def select(self) -> None:
        type_ = self.chance.choice(self.phi_types)
        condition = self.chance.choice([self.pick("i1"), self.compare(self.pick("i32"))])
        self.define(
            type_, f"select i1 {condition}, {type_} {self.operand(type_, 0.2)}, {type_} {self.operand(type_, 0.5)}"
        )

    def element(self, type_: str, base: str) -> str:
        index_type = self.chance.choice(["i32", "i32", "i64"])
        index, element = self.operand(index_type, 0.25), self.chance.choice(ELEMENTS)
        if index_type == "i64" and self.chance.random() < 0.5:
            index = self.define("i64", f"{self.chance.choice(['sext', 'zext'])} i32 {self.pick('i32')} to i64")
        inner = {"%pair": ", i32 1", "[3 x i32]": f", i32 {self.operand('i32', 0.5)}"}.get(element, "")
        flags = self.chance.choice(["", "inbounds", "inbounds", "inbounds nuw", "nuw"])
        return f"getelementptr {flags} {element}, {type_} {base}, {index_type} {index}{inner}"

    def access(self) -> None:
        type_ = self.chance.choice([self.favourite] * 12 + [GLOBAL, LOCAL, FLAT, PRIVATE])
        pointer = self.base if type_ == self.favourite and self.chance.random() < 0.6 else self.pick(type_)
        if self.chance.random() < 0.85:
            pointer = self.define(type_, self.element(type_, pointer))
        self.lines.append(f"  store {self.chance.choice(['i8', 'i16', 'i32', 'i32', 'i64'])} 0, {type_} {pointer}")

    def pointer_use(self) -> None:
        type_ = self.chance.choice([GLOBAL, LOCAL, PRIVATE])
        flat = self.define(FLAT, f"addrspacecast {type_} {self.pick(type_)} to {FLAT}")
        result, text = self.chance.choice([
            (self.favourite, f"load {self.favourite}, ptr addrspace(4) %kernarg"),
            (self.favourite, f"inttoptr i64 %l to {self.favourite}"),
            (FLAT, f"call {FLAT} @same({FLAT} {flat})"),
            (FLAT, f"call {FLAT} @llvm.launder.invariant.group({FLAT} {flat})"),
            (FLAT, f"call {FLAT} @llvm.ptrmask({FLAT} {flat}, i64 -16)"),
            ("i1", f"icmp eq {FLAT} {flat}, %f"),
            ("", f"call void @{self.chance.choice(['look', 'keep'])}({FLAT} {flat})"),
            ("", f"store {FLAT} {flat}, {GLOBAL} %p"),
        ])  # fmt: skip
        if result:
            self.define(result, text)
        else:
            self.lines.append(f"  {text}")

    def enter(self, label: str) -> None:
        self.lines.append(f"{label}:")
        self.block = label

    def branch(self, depth: int) -> None:
        source, then, join = self.block, self.name("then"), self.name("join")
        self.lines.append(f"  br i1 {self.compare(self.pick('i32'))}, label %{then}, label %{join}")
        outside = defaultdict(list, {type_: pool[:] for type_, pool in self.values.items()})
        types = self.chance.sample(self.phi_types, 3)
        skipped = [self.operand(type_, 0.4) for type_ in types]
        self.enter(then)
        self.statements(8, depth + 1)
        taken, last = [self.operand(type_, 0.2) for type_ in types], self.block
        self.lines.append(f"  br label %{join}")
        self.values = outside
        self.enter(join)
        for type_, a, b in zip(types, skipped, taken, strict=True):
            self.define(type_, f"phi {type_} [ {a}, %{source} ], [ {b}, %{last} ]")

    def loop(self, depth: int) -> None:
        source, head, done = self.block, self.name("loop"), self.name("done")
        types = self.chance.sample(self.phi_types, 4)
        starts = [self.operand(type_, 0.6) for type_ in types]
        self.lines.append(f"  br label %{head}")
        self.enter(head)
        first_line = len(self.lines)
        phis = [self.define(type_, "phi") for type_ in types]
        self.statements(8, depth + 1)
        for line, (type_, phi, start) in enumerate(zip(types, phis, starts, strict=True), first_line):
            step = self.operation if type_ == "i32" else self.element
            following = self.define(type_, step(type_, phi if self.chance.random() < 0.8 else self.pick(type_)))
            self.lines[line] += f" {type_} [ {start}, %{source} ], [ {following}, %{self.block} ]"
        self.lines.append(f"  br i1 {self.compare(self.pick('i32'))}, label %{head}, label %{done}")
        self.enter(done)

    def statements(self, count: int, depth: int) -> None:
        kinds: list[Callable[[], None]] = [self.arithmetic] * 10 + [self.access] * 12
        kinds += [self.cast, self.select, self.select, self.intrinsic, self.vector, self.pointer_use]
        kinds += [lambda: self.branch(depth), lambda: self.loop(depth)] * (depth < 2)
        for _ in range(count):
            self.chance.choice(kinds)()


def random_module(seed: int, functions: int) -> str:
    chance = random.Random(seed)
    arguments = ", ".join(f"{type_} {argument}" for type_, names in ARGUMENTS.items() for argument in names)
    parts = [PREAMBLE]
    for number in range(functions):
        function = Function(chance)
        function.statements(30, 0)
        head = f"define {chance.choice(['', 'amdgpu_kernel '])}void @f{number}({arguments}) {{"
        parts.append("\n".join([head, "entry:", *function.lines, "  ret void", "}\n"]))
    return "\n".join(parts)
