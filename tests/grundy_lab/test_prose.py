"""A lecturer's Markdown and formulas come out as in Jupyter, or the cell is named."""

import re

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_markdown_cell, new_notebook

from grundy_lab.pages import as_published
from tests.sites import build_small, soup


@pytest.fixture
def set_text(tmp_path):
    def set_text(*sources):
        cells = [new_markdown_cell(source) for source in ("# Title", *sources)]
        nbformat.write(new_notebook(cells=cells), tmp_path / "a.ipynb")
        cell = as_published(tmp_path / "a.ipynb", True)[-1]
        return BeautifulSoup(cell.metadata.html, "html.parser")

    return set_text


@pytest.mark.parametrize(
    "form", ["    {}", "~~~\n{}\n~~~", "`{}`", "- a\n\n  ```python\n  {}\n  ```"]
)
def test_code_is_left_alone(form, set_text):
    code = "x = table[i](n) + $a$ + ![b](c)"
    assert set_text(form.format(code)).select_one("pre, code").text.strip() == code


@pytest.mark.parametrize(
    ("source", "words", "selector"),
    [
        (r"$\g(n)$", "G(n)", "mi"),
        (r"$\mathbb N$", "ℕ", "mi"),
        (r"$\text{<b>}$", "<b>", "mtext"),
        (r"$$x \tag{7}$$", "x(7)", "mtd mtext"),
        (r"$\boxed{x}$", "x", "[style*=border]"),
        ("\\begin{align}\na &= b \\\\ c &= d\n\\end{align}", "a=bc=d", "mtr + mtr [style*=right]"),
        ("So\n\\begin{align}\na &= b\n\\end{align}", "a=b", "mtd[style*=right]"),
        (r"$$\begin{aligned} a &= b \end{aligned}$$", "a=b", "mtd[style*=right]"),
        (r"$$\begin{array}{c} a \\ \hline b \end{array}$$", "ab", "mtd[style*=border-top]"),
    ],
)
def test_a_formula_is_set(source, words, selector, set_text):
    formula = set_text(r"$\newcommand{\g}{G}$", source).math
    assert formula.text == words and formula.select(selector)


@pytest.mark.parametrize(
    ("source", "named"),
    [
        (r"$\nosuch x$", "nosuch"),
        (r"$\cancel{x}$", "cancel"),
        ("$x^$", r"x\^"),
        ("![gone](gone.png)", "gone.png"),
    ],
)
def test_what_cannot_be_set_is_named(source, named, set_text):
    with pytest.raises(ValueError, match=f"cell 2 of a.ipynb .*{named}"):
        set_text(source)


# Each source, with the words outside its formulas, and the text of each formula.
AS_IN_JUPYTER = [
    (r"$$n \equiv 0$$ (mod 4)", "(mod 4)", ["n≡0"]),
    ("Hence\n$$\ng = a\n+ b\n$$", "Hence", ["g=a+b"]),
    ("Hence\n$$\ng\n=\na\n$$", "Hence", ["g=a"]),
    ('<div class="alert">So $x^2$.</div>', "So .", ["x2"]),
    ("<center>$a_1$ and $a_2$</center>", "and", ["a1", "a2"]),
    ("<details><summary>Hint</summary>\nTry $2n$.\n</details>", "Hint Try .", ["2n"]),
    ("| a | b |\n| - | - |\n| $|S|$ | size |", "a b size", ["|S|"]),
    (r"$n + 1 $, $ n $, 3$\times$4 and \\(n\\)", ", , 3 4 and", ["n+1", "n", "×", "n"]),
    (r"So \begin{align}a\end{align} holds", "So holds", ["a"]),
    ("$a$$b$, and *$c*d$*", ", and", ["a", "b", "c∗d"]),
    (r"$\text{if $n$ is even}$", "", ["if n is even"]),
    ("It is $5 or $10.", "It is 10.", ["5or"]),
    ("It is $5.\n\nOr $10, or `$x$`.", "It is $5. Or $10, or $x$ .", []),
    (r"It is \\$5 or \\$10.", "It is $5 or $10.", []),
    (r"$\DeclareMathOperator{\mex}{mex} \mex S$", "", ["mexS"]),
    (r"$\large2 + \small x$", "", ["2+x"]),
    (r"\begin{eqnarray}a &=& b\\ &<& c\end{eqnarray}", "", ["a=b<c"]),
    (r"$\newcommand{\N}{\mathbb N}$ So $\N$", "So", ["", "ℕ"]),
]


def words_and_formulas(page):
    formulas = [formula.extract().text for formula in page.select("math")]
    return " ".join(page.get_text(" ").split()), formulas


@pytest.mark.parametrize(("source", "words", "formulas"), AS_IN_JUPYTER)
def test_formulas_are_found_before_the_markdown_is_read(source, words, formulas, set_text):
    found = words_and_formulas(set_text(source))
    assert found[0] == words
    assert [re.sub("[\u2061\xa0]", " ", f).replace(" ", "") for f in found[1]] == [
        formula.replace(" ", "") for formula in formulas
    ]


def test_a_command_may_be_defined_in_a_cell_that_is_left_out(tmp_path):
    hidden = new_markdown_cell(
        r"$\newcommand{\g}{G}$ $\nosuch$", metadata={"tags": ["remove-cell"]}
    )
    nbformat.write(new_notebook(cells=[hidden, new_markdown_cell(r"$\g$")]), tmp_path / "a.ipynb")
    assert "<mi>G</mi>" in as_published(tmp_path / "a.ipynb", True)[-1].metadata.html


def test_a_bare_address_is_a_link_and_dollars_in_a_link_are_kept(set_text):
    page = set_text("See https://example.org/a. Run run.py. [b](https://example.org/$x$)")
    assert [a["href"] for a in page.select("a")] == [
        f"https://example.org/{x}" for x in ("a", "$x$")
    ]


def test_links_to_headings_and_one_entry_in_the_sidebar(tmp_path):
    text = "# One\n\n[the test](#The-loss-test)\n\n% of games\n\n# The loss test\n\n## `a_b_` $x^2$"
    own = new_notebook(cells=[new_markdown_cell(text)])
    page = soup(build_small(tmp_path / "site", lessons=[], own=own) / "week 1.html")
    assert page.select_one("article p a")["href"] == "week%201.html#The-loss-test"
    assert page.select_one("#The-loss-test").find_previous("h2").text.startswith("The loss test")
    assert [link.text for link in page.select(".sidebar-tree a")] == ["One"]
    assert "% of games" in page.text
    assert page.select_one("h2 code").text == "a_b_" and page.select("h2 math msup")
