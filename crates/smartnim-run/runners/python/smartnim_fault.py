"""Finds the line of a program at which a finding's fault is made, in a traced replay of its game.

`locate` takes a `Search` and gives a `Trail`, as smartnim-judge defines them, both in JSON.
Each way of looking gives None where the replay does not single out a line.
"""

import ast
import json
import os

from smartnim_game import Program, read
from smartnim_tracer import MOST_STEPS, Read, Step, Tracer, name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Optional

    # What the line does, the step, and the other steps that explain it.
    Found = Optional[tuple[str, Step, list[Step]]]

MOST_TESTS = 3
MOST_GIVERS = 2
CONTEXT = 2
ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn)
CONVERSIONS = ("int", "float", "str")


def locate(program: Program, question: str) -> str:
    """Replays the game. As after any game, the program needs `tidy` before its next."""
    search = json.loads(question)
    tracer = Tracer([None if it == "EndOfFile" else it["Line"] for it in search["inputs"]])
    tracer.replay(program, search["seed"])
    if tracer.turn < len(tracer.inputs):
        return "null"
    sought = dict(search["sought"])
    case = Case(tracer, search["first_turn"])
    found = getattr(case, sought.pop("kind"))(**sought)
    return json.dumps(found and trail(program.root, case, *found))


class Case:
    """A replay, with a method for each kind of thing that is sought in it."""

    def __init__(self, tracer: Tracer, first_turn: int) -> None:
        self.tracer = tracer
        self.first_turn = first_turn
        # The steps of the round in which the fault shows.
        self.steps = [step for step in tracer.steps if step.turn >= self.first_turn]

    def take(self, heap: int, take: float) -> "Found":
        """The line that gave the computer's take its value."""
        # The last one counts, since `take = heap - target` has the same numbers at half the heap.
        for step in reversed(self.steps):
            for left, right, name in step.subtractions:
                if is_number(left, heap) and is_number(right, take) and not self.is_echo(step):
                    used = [it for it in step.reads if it.name == name and it.value is right]
                    giver = source(used[-1].origin, right) if used and used[-1].origin else step
                    if giver.turn < self.first_turn or giver.is_input:
                        is_fixed = isinstance(giver.site.statement.value, ast.Constant)
                        role = "Gives" if is_fixed and not giver.is_input else "Reuses"
                        named = giver if role == "Gives" else step
                        return role, named, [giver, *self.tests_before(step)]
                    return "Gives", giver, self.explaining(giver, [heap])
        return self.leaving(heap, heap - take)

    def is_echo(self, step: Step) -> bool:
        """Whether a step only shows a difference, as `print(heap - take)` does."""
        return bool(step.printed) and isinstance(step.site.statement, ast.Expr)

    def leaving(self, heap: int, left: float) -> "Found":
        """A program may set the heap to its target, and subtract nothing."""
        reads = [it for step in self.steps for it in step.reads]
        names = {it.name for it in reads if it.name and is_number(it.value, heap)}
        for used in reads:
            if used.name in names and is_number(used.value, left) and used.origin and left != heap:
                giver = source(used.origin, used.value)
                if giver.turn >= self.first_turn and not giver.is_input:
                    return "Leaves", giver, self.explaining(giver, [heap])
        return None

    def checks(self, take: int) -> "list[tuple[Step, set[str]]]":
        """The steps that compared the typed take before it was played, each with what they test
        it against: a lower bound, an upper one, or a single value."""
        found = []
        for step in self.steps[self.steps.index(self.typing()) :]:
            typed = [it for it in step.reads if self.tracer.is_typed(it)]
            names = {it.name for it in typed if is_number(it.value, take)}
            if step.turn < self.tracer.turn:
                continue
            sides = {side for it in step.site.comparisons for side in bounds(it, names)}
            if sides:
                found.append((step, sides))
            elif found and not step.site.is_test and any(it[2] in names for it in step.subtractions):
                break
        return found

    def typing(self) -> Step:
        """The first step of the round that is not over before the last input."""
        return next(step for step in self.steps if step.turn == self.tracer.turn)

    def acceptance(self, heap: int, take: int) -> "Found":
        """The test that let a cheat through, or the input line if no test looks at it."""
        typing = self.tracer.last_input
        if not typing:
            return None
        checks = self.checks(take)
        wanted = "lower" if take < 1 else "upper"
        tests = [step for step, sides in checks if wanted in sides]
        tests = tests or [step for step, sides in checks if sides != {"single"}]
        if tests:
            # Of two tests against a bound, a cheat should have been stopped by the first.
            return "Admits", tests[0], self.explaining(tests[0], [heap, take])
        played = self.playing(heap, take)
        # A test that could not be followed may still have had the take.
        if not played:
            return None
        between = self.tracer.steps[typing.number : played.number]
        tests = [step for step in between if step.site.is_test and step.is_typed]
        return "Reads", typing, tests[-MOST_TESTS:] or self.tests_before(typing)[-1:]

    def playing(self, heap: int, take: int) -> "Optional[Step]":
        for step in self.steps:
            if any(is_number(it[0], heap) and is_number(it[1], take) for it in step.subtractions):
                return step
        return None

    def refusal(self, heap: int, take: int) -> "Found":
        """The test that sent a legal take back: the last one before the next question."""
        checks = self.checks(take)
        tests = [step for step, sides in checks if sides != {"single"}]
        tests = tests or [step for step, _ in checks]
        return ("Refuses", tests[-1], self.explaining(tests[-1], [heap, take])) if tests else None

    def words(self, lines: "list[str]") -> "Found":
        """The line that printed the first of these lines."""
        for line in lines:
            for step in self.steps:
                if line.strip() in step.printed.decode("utf-8", "replace"):
                    # A function that only prints what it is given is not where the words are chosen.
                    while step.caller and is_only_a_printer(step):
                        step = step.caller
                    return "Prints", step, self.explaining(step, [])
        return None

    def ending(self, heap: int) -> "Found":
        """The test of the heap that ended the game, if it is the last thing to look at the heap."""
        for step in reversed(self.steps):
            names = {it.name for it in step.reads if is_number(it.value, heap)}
            if step.site.is_test and any(bounds(it, names) for it in step.site.comparisons):
                is_loop = isinstance(step.site.statement, ast.While)
                return ("Ends", step, []) if is_loop != bool(step.value) else None
        return None

    def loop(self) -> "Found":
        """The outermost loop that still goes round. Those around it have long stood still."""
        late = self.steps[-min(len(self.steps), MOST_STEPS) // 2 :]
        loops = [step for step in late if isinstance(step.site.statement, ast.While)]
        if not self.tracer.is_endless or not loops:
            return None
        outermost = min(reversed(loops), key=lambda it: (depth(it), len(it.site.around)))
        last_round = self.tracer.steps[outermost.number + 1 :]
        earlier = [it for it in loops if it.site is outermost.site and it is not outermost]
        if earlier:
            last_round = self.tracer.steps[earlier[-1].number + 1 : outermost.number]
        tests = [step for step in last_round if step.site.is_test and step.frame is outermost.frame]
        return "Loops", outermost, unique(tests)[-MOST_TESTS:]

    def crash(self, number: int) -> "Found":
        """The traceback has the line already, and the replay adds its values."""
        for step in reversed(self.steps):
            statement = step.site.statement
            last = statement.test if step.site.is_test else statement
            if statement.lineno <= number <= last.end_lineno:
                return "Fails", step, self.explaining(step, [])
        return None

    def explaining(self, step: Step, plain: "list[int]") -> "list[Step]":
        """The tests that led to a step, and the lines that gave it any values but the plain ones."""
        givers = [
            source(it.origin, it.value)
            for it in step.reads
            if it.origin and shown(it.value) and not any(is_number(it.value, n) for n in plain)
        ]
        givers = [it for it in unique(givers) if not it.is_input and not it.subtractions[1:]]
        is_check = bool(step.site.comparisons) and step.is_typed and len(plain) > 1
        return givers[:MOST_GIVERS] + ([] if is_check else self.tests_before(step))

    def tests_before(self, step: Step) -> "list[Step]":
        """The innermost tests that chose the way to a step, in its function and in its callers."""
        found: list[Step] = []
        inner: Optional[Step] = step
        while inner:
            earlier = reversed(self.tracer.steps[: inner.number])
            tests = [it for it in earlier if it.frame is inner.frame and it.site.is_test]
            found += [it for it in unique(tests) if leads_to(it, inner)]
            inner = inner.caller
        return found[:MOST_TESTS]


def is_number(value: "Any", number: float) -> bool:
    if isinstance(value, str):
        return value.strip() == str(number)
    return type(value) in (int, float) and abs(value - number) < 1e-6


def source(step: Step, value: "Any") -> Step:
    """Follows a value back through the steps that only handed it on."""
    while not step.is_input:
        statement = step.site.statement
        node = getattr(statement, "value", None)
        names = set() if isinstance(statement, ast.AugAssign) else handed_on(node)
        reads = [it for it in step.reads if it.name in names and holds(it.value, value)]
        if not reads or not reads[-1].origin or reads[-1].origin is step:
            break
        step = reads[-1].origin
    return step


def holds(whole: "Any", value: "Any") -> bool:
    return any(it is value for it in (whole if type(whole) is tuple else [whole]))


def handed_on(node: "Any") -> "set[Optional[str]]":
    """The names whose values an expression may give unchanged. None stands for a call's result."""
    if isinstance(node, ast.Tuple):
        return {name for part in node.elts for name in handed_on(part)}
    if isinstance(node, ast.IfExp):
        # Between a name and a formula, the choice is made here.
        is_call = isinstance(node.body, ast.Call) and isinstance(node.orelse, ast.Call)
        return {None} if is_call else set()
    if isinstance(node, ast.Call):
        is_conversion = name_of(node.func) in CONVERSIONS and node.args
        return handed_on(node.args[0]) if is_conversion else {None}
    return {name_of(node)} if name_of(node) else set()


def bounds(comparison: ast.Compare, names: "set[Optional[str]]") -> "set[str]":
    """What a comparison holds the value with one of these names against."""
    sides = set()
    operands = [comparison.left, *comparison.comparators]
    for left, operator, right in zip(operands, comparison.ops, operands[1:]):
        for own, other in ((left, right), (right, left)):
            if any(name_of(part) in names - {None} for part in ast.walk(own)):
                if not isinstance(operator, ORDERINGS):
                    sides.add("single")
                elif isinstance(operator, (ast.In, ast.NotIn)):
                    sides.update(["lower", "upper"])
                else:
                    sides.add("lower" if getattr(other, "value", None) in (0, 1) else "upper")
    return sides


def leads_to(test: Step, step: Step) -> bool:
    """Whether a step lies in a test's statement, or would have been jumped over by it."""
    statement = test.site.statement
    if isinstance(statement.test, ast.Constant) or "__name__" in (it.name for it in test.reads):
        return False
    if statement in step.site.around:
        return isinstance(statement, ast.If)
    is_beside = test.site.around[-1] in step.site.around
    jumps = (ast.Return, ast.Continue, ast.Break)
    is_guard = isinstance(statement, ast.If) and isinstance(statement.body[-1], jumps)
    return is_beside and is_guard and statement.lineno < step.site.statement.lineno


def is_only_a_printer(step: Step) -> bool:
    code = step.frame.f_code
    has_text = any(
        isinstance(part, ast.Constant) and any(map(str.isalpha, str(part.value)))
        for part in ast.walk(step.site.statement)
    )
    is_chosen = any(isinstance(node, ast.If) for node in step.site.around)
    return code.co_argcount > 0 and not has_text and not is_chosen


def depth(step: Step) -> int:
    return depth(step.caller) + 1 if step.caller else 0


def unique(steps: "list[Step]") -> "list[Step]":
    """The first step at each site."""
    firsts: dict[Any, Step] = {}
    for step in steps:
        firsts.setdefault(step.site, step)
    return list(firsts.values())


def shown(value: "Any") -> "Optional[str]":
    """Plain values only, since any other's `repr` would run the student's code."""
    plain = (int, float, bool, str, type(None))
    parts = value if type(value) in (list, tuple, set) else [value]
    is_small = all(type(it) in plain and (type(it) is not int or abs(it) < 1e30) for it in parts)
    return repr(value) if is_small and len(repr(value)) <= 60 else None


def compares_text_with_number(step: Step) -> bool:
    digits = {it.name for it in step.reads if type(it.value) is str and it.value.isdigit()}
    return any(
        name_of(it.left) in digits - {None}
        and isinstance(it.ops[0], (ast.Eq, ast.NotEq))
        and type(getattr(it.comparators[0], "value", None)) is int
        for it in step.site.comparisons
    )


def trail(root: str, case: Case, role: str, step: Step, clues: "list[Step]") -> "dict[str, Any]":
    def lines(step: Step) -> "list[str]":
        return read(step.site.path).decode("utf-8-sig", "replace").split("\n")

    def described(step: Step) -> "dict[str, Any]":
        number = step.site.statement.lineno
        file = os.path.relpath(step.site.path, root)
        firsts: dict[Optional[str], Read] = {it.name: it for it in reversed(step.reads)}
        values = [(name, shown(firsts[name].value)) for name in dict.fromkeys(it.name for it in step.reads)]
        slip = "XorAsPower" if step.site.has_xor_power else None
        return {
            "line": {"file": file, "number": number, "text": lines(step)[number - 1].strip()},
            "values": [[name, value] for name, value in values if name and value][:6],
            "result": step.value if step.site.is_test and type(step.value) is bool else None,
            "slip": "TextAsNumber" if compares_text_with_number(step) else slip,
        }

    # These two slips are faults wherever they are run, so they are shown even off the direct way.
    slips = [it for it in case.steps if it.site.has_xor_power]
    if role == "Gives":
        slips += [it for it in case.tracer.steps if compares_text_with_number(it)]
    clues = [it for it in unique(clues + slips[:1]) if it.site is not step.site]
    number = step.site.statement.lineno
    first = max(number - CONTEXT, 1)
    return {
        "role": role,
        "step": described(step),
        "clues": [described(it) for it in sorted(clues, key=lambda it: it.number)],
        "first_number": first,
        "context": lines(step)[first - 1 : number + CONTEXT],
    }
