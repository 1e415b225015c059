"""Finds the line of a program at which a finding's fault is made, in a traced replay of its game.

`locate` takes a `Search` and gives a `Trail`, as smartnim-judge defines them, both in JSON.
Each way of looking gives None where the replay does not single out a line.
"""

import ast
import json
import os

from smartnim_game import Program, read
from smartnim_tracer import MOST_STEPS, Step, Tracer, name_of, stored_names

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
        self.target: Optional[int] = None
        # The steps of the round in which the fault shows.
        self.steps = [step for step in tracer.steps if step.turn >= self.first_turn]

    def take(self, heap: int, take: float, target: "Optional[int]") -> "Found":
        """The line that gave the computer's take its value. It should have left `target`."""
        self.target = target
        # The last one counts, since `take = heap - target` has the same numbers at half the heap.
        for step, name in reversed(self.subtracting(heap, take)):
            used = [it for it in step.reads if it.name == name and is_number(it.value, take)]
            giver = source(used[-1].origin, used[-1].value) if used and used[-1].origin else step
            is_fixed = isinstance(getattr(giver.site.statement, "value", None), ast.Constant)
            if giver.is_input or giver.turn < self.first_turn and not is_fixed:
                return "Reuses", step, [giver, *self.passed_over(giver, step)]
            clues = self.explaining(giver, heap) + self.passed_over(giver, step)
            # A test that tried targets in vain leads on to where those come from.
            tries = [it for it in clues if isinstance(it.site.around[-1], ast.For)]
            return "Gives", giver, clues + (self.givers(tries[0], heap) if tries else [])
        return self.leaving(heap, heap - take)

    def subtracting(self, heap: int, take: float) -> "list[tuple[Step, Optional[str]]]":
        """The steps that subtracted a take from a heap, but for those that only print the rest."""
        return [
            (step, name)
            for step in self.steps
            for left, right, name in step.subtractions
            if is_number(left, heap) and is_number(right, take)
            if not (step.printed and isinstance(step.site.statement, ast.Expr))
        ]

    def passed_over(self, giver: Step, use: Step) -> "list[Step]":
        """The tests between two steps that could have given the take another value."""
        stores = set(giver.site.stores)
        between = self.tracer.steps[giver.number + 1 : use.number]
        tests = [
            step
            for step in between
            if step.turn >= self.first_turn and isinstance(step.site.statement, ast.If)
            if step.frame is giver.frame and stores & set(stored_names(step.site.statement))
        ]
        return self.telling(tests[::-1])[:MOST_GIVERS]

    def telling(self, tests: "list[Step]") -> "list[Step]":
        """Each test once. Of a loop's rounds, the one with the right target tells most."""

        def misses_target(step: Step) -> bool:
            return self.target is None or not any(
                is_number(it.value, self.target) for it in step.reads
            )

        chosen = {step.site: step for step in unique(sorted(tests, key=misses_target))}
        return [chosen[step.site] for step in unique(tests)]

    def miscount(self, heap: int, take: float) -> "Found":
        """The line that subtracted something else than the computer said."""
        steps = self.subtracting(heap, take) if take else []
        return ("Miscounts", steps[-1][0], self.explaining(steps[-1][0], heap)) if steps else None

    def relapse(self, heap: int, take: int) -> "Found":
        """Why a refused take was played: it was subtracted first, or the new answer was dropped."""
        typing = self.tracer.last_input
        self.steps = [step for step in self.tracer.steps if step.turn >= self.first_turn - 1]
        early = [it for it, _ in self.subtracting(heap, take) if it.turn < self.first_turn]
        if early:
            return "Hastens", early[-1], []
        call = typing and typing.caller
        if typing and call and call.frame.f_code is typing.frame.f_code:
            is_dropped = isinstance(call.site.statement, ast.Expr)
            return ("Drops", call, self.tests_before(call)[:1]) if is_dropped else None
        return None

    def leaving(self, heap: int, left: float) -> "Found":
        """A program may set the heap to its target, and subtract nothing."""
        reads = [it for step in self.steps for it in step.reads]
        names = {it.name for it in reads if it.name and is_number(it.value, heap)}
        for used in reads:
            if used.name in names and is_number(used.value, left) and used.origin and left != heap:
                giver = source(used.origin, used.value)
                if giver.turn >= self.first_turn and not giver.is_input:
                    return "Leaves", giver, self.explaining(giver, heap)
        return None

    def checks(self, take: int) -> "list[tuple[Step, set[str]]]":
        """The steps that compared the typed take before it was played, each with its `bounds`."""
        found, typing = [], self.tracer.last_input
        for step in self.steps:
            if not typing or step.turn < self.tracer.turn:
                continue
            typed = [it for it in step.reads if self.tracer.is_typed(it)]
            names = {it.name for it in typed if is_number(it.value, take)}
            # `heap > 1 and take > heap // 2` is a test of the take even where it stops halfway.
            if step.frame is typing.frame and is_number(typing.value, take):
                names.update(typing.site.stores)
            sides = {side for it in step.site.comparisons for side in bounds(it, names)}
            if sides:
                found.append((step, sides))
            elif step.site.stores and not step.is_input and step.subtractions:
                is_played = any(is_number(right, take) for _, right, _ in step.subtractions)
                if is_played and (found or step is typing):
                    break
            elif step is typing and step.subtractions:
                break
        return found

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
            # A test that stopped before it came to the take counts only if there is no other.
            whole = [it for it in tests if any(map(self.tracer.is_typed, it.reads))]
            test = (whole or tests)[-1]
            return "Admits", test, self.givers(test, heap) + whole[-MOST_TESTS:-1]
        played = self.subtracting(heap, take)
        # Without that step it is not known that no test came first.
        if not played:
            return None
        between = self.tracer.steps[typing.number : played[0][0].number]
        tests = [step for step in between if step.site.is_test and step.is_typed]
        return "Reads", typing, tests[-MOST_TESTS:] or self.tests_before(typing)[:1]

    def refusal(self, heap: int, take: int) -> "Found":
        """The test that sent a legal take back: the last one before the next question."""
        checks = self.checks(take)
        tests = [step for step, sides in checks if sides != {"single"}]
        tests = tests or [step for step, _ in checks]
        return ("Refuses", tests[-1], self.givers(tests[-1], heap)) if tests else None

    def words(self, lines: "list[str]") -> "Found":
        """The line that printed the first of these lines."""
        for line in lines:
            for step in self.steps:
                if line.strip() in step.printed.decode("utf-8", "replace"):
                    # A function that only prints what it is given has not chosen the words.
                    while step.caller and is_only_a_printer(step):
                        step = step.caller
                    return "Prints", step, self.explaining(step)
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
                return "Fails", step, self.explaining(step)
        return None

    def explaining(self, step: Step, heap: "Optional[int]" = None) -> "list[Step]":
        """The lines that gave a step its values, and the tests that led to it."""
        return self.givers(step, heap) + ([] if step.is_input else self.tests_before(step))

    def givers(self, step: Step, heap: "Optional[int]") -> "list[Step]":
        """The lines that computed the values of a step, other than the heap and what was typed."""
        found = []
        for used in step.reads:
            is_heap = heap is not None and is_number(used.value, heap)
            if not used.origin or is_heap or not shown(used.value):
                continue
            giver = source(used.origin, used.value)
            if not set(giver.site.stores) & {it.name for it in giver.reads}:
                found += [] if giver.is_input else [giver]
                continue
            # `power *= 2` says less than the test that stopped it.
            loop = giver.site.around[-1]
            if isinstance(loop, ast.While) and loop not in step.site.around:
                later = self.tracer.steps[giver.number : step.number]
                stops = [it for it in later if it.site.statement is loop and it.value is False]
                found += [it for it in stops if used.name in (own.name for own in it.reads)][:1]
        return unique(found)[:MOST_GIVERS]

    def tests_before(self, step: Step) -> "list[Step]":
        """The innermost tests that chose the way to a step, in its function and in its callers."""
        found: list[Step] = []
        inner: Optional[Step] = step
        while inner:
            earlier = reversed(self.tracer.steps[: inner.number])
            tests = [it for it in earlier if it.frame is inner.frame and it.site.is_test]
            leading = {it.site for it in unique(tests) if leads_to(it, inner)}
            # A test around the step chose the way when it last ran. Any other may have been one
            # try among many.
            around = [it for it in unique(tests) if it.site.statement in inner.site.around]
            guards = [it for it in tests if it.turn >= self.first_turn]
            guards = [it for it in guards if it.site.statement not in inner.site.around]
            chosen = [it for it in around + self.telling(guards) if it.site in leading]
            found += sorted(chosen, key=lambda it: -it.number)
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
    """Whether a step lies in a test's statement, or comes after a `return` that it passed by."""
    statement = test.site.statement
    if not isinstance(statement, ast.If) or "__name__" in (it.name for it in test.reads):
        return False
    is_guard = (
        isinstance(statement.body[-1], ast.Return) and statement.lineno < step.site.statement.lineno
    )
    return statement in step.site.around or is_guard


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
        values: dict[Optional[str], Optional[str]] = {}
        for used in step.reads:
            values.setdefault(used.name, shown(used.value))
        slip = "XorAsPower" if step.site.has_xor_power else None
        return {
            "line": {"file": file, "number": number, "text": lines(step)[number - 1].strip()},
            "values": [[name, value] for name, value in values.items() if name and value][:6],
            "result": bool(step.value)
            if step.site.is_test and step.is_done and shown(step.value)
            else None,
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
