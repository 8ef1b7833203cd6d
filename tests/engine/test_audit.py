import pytest

from rulewright.engine.api.examples import check_examples
from rulewright.engine.model.game import Action, Check, Entry, Example, Option, Ruling, Step
from tests.engine.games import audit, calculator, entry, field, game_with, lantern


def switch(id, **rules):
    replaced = {f"test.{name}": formula for name, formula in rules.items()}
    return {id: Ruling(id, "?", ".", options={"a": Option("a", "A"), "b": Option("b", "B", rules=replaced)})}


def charm(target, formula):
    return [entry("items", "charm", {target: formula}, fields={"cost": 1})]


TWO = {"a": "1", "b": "2"}


@pytest.mark.parametrize(
    ("made", "more", "place", "message"),
    [
        (calculator({"a": "b", "b": "a"}), {}, "rules", "a -> b -> a"),
        (calculator({"a": "n"}, [field("n", "integer", default=1, when="a > 0")]), {}, "test", "circle"),
        (calculator({"in": "1"}), {}, "in", "a word of the formula language"),
        (calculator({"a": "1d6"}, checks=(Check("a > 1", "Low."),)), {}, "require", "cannot depend on dice"),
        (calculator(TWO, checks=(Check("a > 1", "{c} is low."),)), {}, "message", "named `c`"),
        (calculator(TWO, actions={"go": Action("go", "Go", {"a": "1"})}), {}, "set", "no input `a`"),
        (calculator(TWO, steps=(Step("One", show=("c",)),)), {}, "show", "no rule `c`"),
        (calculator(TWO, [field("pet", "sheet of test")]), {}, "pet", "without end"),
        (calculator(TWO), {"entries": charm("hero.gaurd", "1")}, "effects", "Did you mean `hero.guard`?"),
        (calculator(TWO), {"entries": charm("hero.guard", "this.cots")}, "effects", "Did you mean `cost`?"),
        (calculator(TWO), {"entries": charm("hero.might", "hp")}, "rules", "circle"),
        (calculator(TWO), {"rulings": switch("r", a="c")}, "test.a", "named `c`"),
        (calculator(TWO), {"rulings": switch("r", a="3") | switch("s", a="4")}, "s", "only one ruling may"),
        (calculator(TWO), {"rulings": switch("r", a="b") | switch("s", b="a")}, "s", "circle"),
        # A formula that the option leaves alone is wrong under it.
        (
            calculator({"a": "1", "b": "a + 1"}),
            {"rulings": switch("r", a="data.traits.might")},
            "r",
            "not a number",
        ),
        (
            calculator({"a": "1", "b": "a"}, checks=(Check("test().b > 0", "Low."),)),
            {"rulings": switch("r", a="1d6")},
            "r",
            "cannot depend on dice",
        ),
    ],
)
def test_a_mistake_is_reported_once_at_its_place(made, more, place, message):
    [mistake] = audit(game_with(made, **more))
    assert place in mistake.path
    assert message in mistake.message


@pytest.mark.parametrize(("weight", "message"), [("4-5", "gap at 3,"), ("2-5", "overlaps Light")])
def test_the_rows_of_a_table_neither_overlap_nor_leave_a_gap(weight, message):
    laden = Entry("loads", "laden", "Laden", fields={"weight": weight, "pace": 4})
    [mistake] = audit(game_with(entries=[laden]))
    assert message in mistake.message


@pytest.mark.parametrize(
    ("calculator", "written", "message"),
    [
        ("hero", {"expect": {"hp": "13"}}, "`hp` should be 13, but the rules give 12."),
        ("hero", {"expect": {"hp": None}}, "should be null"),
        ("hero", {"expect": {"knacks": []}}, "the rules give [Parry]"),
        ("hero", {"expect": {"hpp": "12"}}, "Did you mean `hp`?"),
        ("hero", {"inputs": {"level": "9"}, "expect": {"hp": "12"}}, "has no value"),
        ("hero", {"inputs": {"levle": "9"}, "legal": False}, "Did you mean `level`?"),
        ("hero", {"inputs": {"wounds": "-1"}, "legal": True}, "should be legal"),
        ("hero", {"legal": False}, "should have a problem"),
        ("hero", {"rulings": {"hit-points": "thrice"}}, "no option `thrice`"),
        ("strike", {"expect": {"hit": "true"}}, "is random"),
        ("strike", {"expect": {"hit": {"chance": "1/2"}}}, "the rules give 7/12"),
        ("strike", {"expect": {"damage": {"odds": {"99": "1/2"}}}}, "the rules give 0"),
        ("strike", {"expect": {"damage": {"chance": "1"}}}, "expect its `mean` or `odds`"),
    ],
)
def test_a_wrong_example_is_a_mistake(calculator, written, message):
    [mistake] = check_examples(lantern(), [Example("Try", calculator, **written)])
    assert mistake.path[:2] == ("examples", 0)
    assert message in mistake.message
