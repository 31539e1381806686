"""Shows that the check works: it damages modules, and each kind of damage must be caught."""

from collections import Counter
from contextlib import closing
from random import Random

from .campaign import smallest
from .cases import Case, runnable_case
from .checker import Checker, Outcome, Tools
from .damage import DAMAGES, Damage
from .lavapipe import Lavapipe, Modules

TRIES = 8  # of each damage; more while none is caught
MOST_SEEDS = 2000


class Saboteur(Checker):
    """Its optimizer does nothing but damage."""

    damage: Damage

    def optimize(self, case: Case, original: Modules, level: str) -> Modules:
        return (*original[:-1], self.damage.applied(original[-1], Random(0)) or original[-1])


class FaultyDriver(Lavapipe):
    """It runs one module in place of another."""

    mistakes: dict[Modules, Modules]

    def ask(self, request: str, modules: Modules) -> str:
        return super().ask(request, self.mistakes.get(modules, modules))


def count_catches(checker: Checker) -> tuple[Counter[str], Counter[str]]:
    """How often each damage was tried, and caught. It may fall on code that does not matter."""
    lavapipe = checker.lavapipe
    assert lavapipe
    tried, caught = Counter[str](), Counter[str]()
    for seed in range(MOST_SEEDS):
        wanted = [each for each in DAMAGES if tried[each.name] < TRIES or not caught[each.name]]
        if not wanted:
            break
        case = runnable_case(seed)
        bases = {False: (original := checker.compile(case))}
        if any(damage.follows_optimizing for damage in wanted):
            bases[True] = checker.through_spirv_opt(original, "-O")
            if checker.fault(bases[True], case.target):
                continue
        damaged = {}
        for damage in wanted:
            base = bases[damage.follows_optimizing]
            module = damage.applied(base[-1], Random(seed))
            if module and not checker.fault((module,), case.target):
                damaged[damage.name] = (*base[:-1], module)
        if not damaged:
            continue
        lavapipe.expect(original, case.data_seed)
        if not any(lavapipe.difference(base) for base in bases.values()):
            tried.update(list(damaged))
            caught.update(name for name, modules in damaged.items() if lavapipe.difference(modules))
    return tried, caught


def blames_and_shrinks(checker: Saboteur) -> bool:
    checker.damage = next(each for each in DAMAGES if each.name == "swapped branches")
    for case in map(runnable_case, range(50)):
        if (verdict := checker.check(case)).outcome is Outcome.DIFFERENT:
            small = smallest(checker, case, verdict)
            is_short = len(small.marked) < len(case.marked) / 2
            return is_short and checker.check(small).outcome is Outcome.DIFFERENT
    return False


def blames_the_driver(checker: Checker, tools: Tools) -> bool:
    assert tools.lavapipe
    case = runnable_case(0)
    made = {"": checker.compile(case), "-O": checker.compile(case, "-O")}
    with closing(FaultyDriver(tools.runner, tools.lavapipe, checker.folder)) as driver:
        mistaken = case.with_marked(case.marked.replace("= trace;", "= ~trace;"))
        driver.mistakes = {made[""]: checker.compile(mistaken)}
        return checker.run(driver, made, case.data_seed).outcome is Outcome.DRIVER_ERRS


def finds_invalid_modules(checker: Saboteur) -> bool:
    checker.damage = Damage("no returns", lambda each, _: iter([[]] if len(each) == 1 else []))
    return checker.check(runnable_case(0)).outcome is Outcome.INVALID


def outlives_the_driver(checker: Checker) -> bool:
    lavapipe, case = checker.lavapipe, runnable_case(0)
    assert lavapipe
    lavapipe.expect(original := checker.compile(case), case.data_seed)
    assert lavapipe.process
    lavapipe.process.kill()
    lavapipe.process.wait()
    return lavapipe.difference(original) is not None and lavapipe.difference(original) is None


def run(tools: Tools) -> int:
    with Saboteur(tools) as checker:
        tried, caught = count_catches(checker)
        results = {
            f"{each.name}: {caught[each.name]} of {tried[each.name]} caught": caught[each.name] > 0
            for each in DAMAGES
        }
        results["a wrong result is blamed, and its program shrunk"] = blames_and_shrinks(checker)
        results["the driver's fault is not glspv's"] = blames_the_driver(checker, tools)
        results["an invalid module is found"] = finds_invalid_modules(checker)
        results["a crash is reported, and the run goes on"] = outlives_the_driver(checker)
    for name, has_passed in results.items():
        print(f"{'ok' if has_passed else 'FAILED':6}  {name}")
    return 0 if all(results.values()) else 1
