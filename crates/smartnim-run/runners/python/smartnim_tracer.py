"""Replays one game of a program, and records each step with the values that it read.

The program's syntax tree is wrapped in calls that hand every value on unchanged. Unlike
`sys.settrace`, that sees the result of each test and the operands of each subtraction, and does so
alike in every Python from 3.8 on. It needs no process, pipe or thread.
"""

import ast
import builtins
import io
import sys
from importlib.machinery import SourceFileLoader

from smartnim_game import Console, GameLeft, Program, read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any, NoReturn, Optional

# No move of a game takes this many steps, so a program that does is in an endless loop.
MOST_STEPS = 20000
HOOKS = "__smartnim__"


class Site:
    """The expression that one statement evaluates: its value, or else its test."""

    def __init__(self, path: str, statement: "Any", around: "list[Any]") -> None:
        self.path, self.statement = path, statement
        # The statements that it lies in, outermost first.
        self.around = around
        self.is_test = isinstance(statement, (ast.If, ast.While))
        self.comparisons: list[ast.Compare] = []
        self.has_xor_power = False
        # The variables that it assigns to.
        self.stores: list[str] = []


class Read:
    """A value that a step used, and the step that had given it, if that is known."""

    def __init__(self, name: "Optional[str]", value: "Any", origin: "Optional[Step]") -> None:
        # A call's result has no name.
        self.name, self.value, self.origin = name, value, origin


class Step:
    """One evaluation of a site."""

    def __init__(self, site: Site, frame: "FrameType", caller: "Optional[Step]") -> None:
        self.site, self.frame, self.caller = site, frame, caller
        self.number = 0
        # How many inputs had been read by its end.
        self.turn = 0
        self.reads: list[Read] = []
        # Each with the two operands, and the name that the second was read from.
        self.subtractions: list[tuple[Any, Any, Optional[str]]] = []
        self.value: Any = None
        self.printed = b""
        self.is_input = self.is_done = False
        # What it computes depends on the latest input before it.
        self.is_typed = False


def name_of(node: "Any") -> "Optional[str]":
    """Such as `heap`, `self.heap` or `state['heap']`."""
    if isinstance(node, ast.Name):
        return node.id
    owner = name_of(node.value) if isinstance(node, (ast.Attribute, ast.Subscript)) else None
    if owner and isinstance(node, ast.Attribute):
        return f"{owner}.{node.attr}"
    if owner and isinstance(node.slice, ast.Constant):
        return f"{owner}[{node.slice.value!r}]"
    return f"{owner}[{node.slice.id}]" if owner and isinstance(node.slice, ast.Name) else None


def stored_names(node: "Any") -> "list[str]":
    parts = (part for part in ast.walk(node) if isinstance(getattr(part, "ctx", None), ast.Store))
    return [name for name in map(name_of, parts) if name]


def hook(method: str, *arguments: "Any") -> ast.Call:
    function = ast.Attribute(ast.Name(HOOKS, ast.Load()), method, ast.Load())
    nodes = [it if isinstance(it, ast.AST) else ast.Constant(it) for it in arguments]
    return ast.Call(function, nodes, [])  # type: ignore[arg-type]


class Wrapper(ast.NodeTransformer):
    """Makes an expression report what it reads and subtracts."""

    def __init__(self, site: Site) -> None:
        self.site = site

    def visit(self, node: "Any") -> "Any":
        name = name_of(node)
        if name:
            if isinstance(node, ast.Subscript):
                node.slice = self.visit(node.slice)
            return hook("read", name, node) if isinstance(node.ctx, ast.Load) else node
        if isinstance(node, ast.Call):
            # The function is no value worth showing, but `typed` is one in `typed.strip()`.
            if isinstance(node.func, ast.Attribute):
                node.func.value = self.visit(node.func.value)
            node.args = [self.visit(argument) for argument in node.args]
            node.keywords = [self.visit(keyword) for keyword in node.keywords]
            return node
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
            subtracted = name_of(node.right)
            return hook("subtract", self.visit(node.left), self.visit(node.right), subtracted)
        return self.generic_visit(node)


class Tracer(Console):
    """The console of one replay, and the hooks that its wrapped code calls."""

    def __init__(self, inputs: "list[Optional[str]]") -> None:
        # None is the end of input.
        self.inputs = inputs
        self.turn = 0
        self.sites: list[Site] = []
        self.steps: list[Step] = []
        self.last_input: Optional[Step] = None
        self.is_endless = self.has_left = False
        self.allowance = MOST_STEPS
        self.current: dict[FrameType, Step] = {}
        self.givers: dict[tuple[Optional[FrameType], str], Step] = {}

    def replay(self, program: Program, seed: int) -> None:
        """Leaves the program as it was, but for what `Program.tidy` undoes."""
        true_get_code = SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, name: str) -> "Optional[CodeType]":
            is_own = loader.path.startswith(program.root)
            return self.compile(loader.path) if is_own else true_get_code(loader, name)

        kept = program.console, program.code
        program.console, program.code = self, self.compile(program.path)
        vars(builtins)[HOOKS] = self
        SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]
        try:
            program.play(seed)
        finally:
            SourceFileLoader.get_code = true_get_code  # type: ignore[method-assign]
            program.console, program.code = kept

    def compile(self, path: str) -> "CodeType":
        # Wrapping changes a tree, so a second one is kept to look at.
        source = read(path)
        tree = ast.parse(source, path)
        self.wrap(path, tree, ast.parse(source, path), [])
        code: CodeType = compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)
        return code

    def wrap(self, path: str, node: "Any", original: "Any", around: "list[Any]") -> None:
        for inner, twin in zip(ast.iter_child_nodes(node), ast.iter_child_nodes(original)):
            if not isinstance(inner, ast.expr):
                self.wrap(path, inner, twin, [*around, original])
        if not isinstance(node, ast.stmt):
            return
        field = next((it for it in ("test", "iter", "value") if getattr(node, it, None)), None)
        if not field or isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            return
        site = Site(path, original, around)
        for part in ast.walk(getattr(original, field)):
            if isinstance(part, ast.Compare):
                site.comparisons.append(part)
            elif isinstance(part, ast.BinOp) and isinstance(part.op, ast.BitXor):
                site.has_xor_power |= getattr(part.left, "value", None) == 2
        targets = getattr(original, "targets", None) or [getattr(original, "target", None)]
        parts = [*targets, getattr(original, field)]
        site.stores = [name for part in parts if part for name in stored_names(part)]
        expression = getattr(node, field)
        wrapped = Wrapper(site).visit(expression)
        if isinstance(node, ast.AugAssign) and name_of(node.target):
            before = ast.parse(name_of(node.target) or "", mode="eval").body
            for part in ast.walk(before):
                ast.copy_location(part, node)
            before = hook("read", name_of(node.target), before)
            is_minus = isinstance(node.op, ast.Sub)
            subtracted = name_of(original.value)
            wrapped = hook("change", before, wrapped, is_minus, subtracted)
        begun = hook("begin", len(self.sites))
        setattr(node, field, ast.copy_location(hook("end", begun, wrapped), expression))
        self.sites.append(site)

    def step_of(self, frame: "Optional[FrameType]") -> "Optional[Step]":
        """The step that is under way in a frame, or else in the nearest one that called it."""
        while frame and frame not in self.current:
            frame = frame.f_back
        return self.current[frame] if frame else None

    def begin(self, site: int) -> Step:
        self.allowance -= 1
        if self.allowance < 0 or self.has_left:
            self.give_up(False)
        frame = sys._getframe(1)
        step = Step(self.sites[site], frame, self.step_of(frame.f_back))
        step.number, step.turn = len(self.steps), self.turn
        self.steps.append(step)
        self.current[frame] = step
        return step

    def end(self, step: Step, value: "Any") -> "Any":
        step.value, step.turn, step.is_done = value, self.turn, True
        for name in step.site.stores:
            self.givers[variable(step.frame, name)] = step
        if isinstance(step.site.statement, ast.Return) and step.caller:
            self.use(step.caller, Read(None, value, step))
        return value

    def read(self, name: str, value: "Any") -> "Any":
        step = self.step_of(sys._getframe(1))
        if step:
            origin = self.givers.get(variable(sys._getframe(1), name))
            if not origin and step.caller and name in step.frame.f_code.co_varnames:
                # An argument has the origin of the caller's value, or else the call computed it.
                passed = [it for it in step.caller.reads if it.value is value]
                origin = passed[-1].origin if passed else step.caller
            self.use(step, Read(name, value, origin))
        return value

    def use(self, step: Step, used: Read) -> None:
        if len(step.reads) < 100:
            step.reads.append(used)
        step.is_typed |= self.is_typed(used)

    def is_typed(self, used: Read) -> bool:
        return bool(used.origin and used.origin.is_typed and used.origin.turn == self.turn)

    def subtract(self, left: "Any", right: "Any", name: "Optional[str]") -> "Any":
        self.change(left, right, True, name)
        return left - right

    def change(self, left: "Any", right: "Any", is_minus: bool, name: "Optional[str]") -> "Any":
        step = self.step_of(sys._getframe(1))
        if step and is_minus:
            step.subtractions.append((left, right, name))
        return right

    def read_line(self) -> "Optional[bytes]":
        if self.turn == len(self.inputs):
            if self.inputs[-1:] == [None]:
                return b""
            self.has_left = True
            return None
        line = self.inputs[self.turn]
        self.turn, self.allowance = self.turn + 1, MOST_STEPS
        step = self.last_input = self.step_of(sys._getframe())
        if step:
            step.is_input = step.is_typed = True
            step.turn = self.turn
        return b"" if line is None else line.encode() + b"\n"

    def open_screen(self) -> io.RawIOBase:
        return Screen(self)

    def give_up(self, is_asleep: bool) -> "NoReturn":
        self.is_endless |= not self.has_left
        self.has_left = True
        raise GameLeft


class Screen(io.RawIOBase):
    """Puts what is printed down to the step that printed it."""

    def __init__(self, tracer: Tracer) -> None:
        self.tracer = tracer

    def writable(self) -> bool:
        return True

    def write(self, printed: "Any") -> int:
        step = self.tracer.step_of(sys._getframe())
        if step:
            step.printed = (step.printed + bytes(printed))[-2000:]
        return len(printed)


def variable(frame: "FrameType", name: str) -> "tuple[Optional[FrameType], str]":
    """An attribute is known by its last part, since its object has a name in each function."""
    if "." in name:
        return None, name[name.rindex(".") :]
    return frame if name in frame.f_code.co_varnames else None, name
