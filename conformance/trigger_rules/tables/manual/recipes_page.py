"""The page of recipes."""

from ..markup import Link, render
from ..markup.escaping import markdown
from ..mermaid import mermaid
from ..recipes import ABOUT_THE_CODE, Recipe, load_recipes
from .chapters import Blocks, anchor, bullets, fenced, prose

RECIPES_PAGE = "recipes.md"


def recipes_page() -> Blocks:
    yield "# Recipes"
    yield "What people most often want of a DAG, in the way that works and beside the usual mistake."
    yield bullets(recipe_link(recipe, page="") for recipe in load_recipes().values())
    yield prose(ABOUT_THE_CODE) + " To check a DAG of your own, see [What will my DAG do?](guide-dags.md)"
    for recipe in load_recipes().values():
        picture = recipe.picture()
        yield f'<a id="{recipe.id}"></a>'
        yield f"## {markdown(recipe.title)}"
        yield prose(recipe.about)
        yield f"```python\n{recipe.code}```"
        yield fenced(mermaid(picture.graph, picture.states))
        yield f"**The usual mistake, and its fix.** {prose(recipe.mistake)}"
        yield f"```diff\n{recipe.fix_as_diff}\n```"
        yield render(recipe.table(), "markdown")
        rules = (markdown(Link(rule, f"rules/{rule}.md")) for rule in sorted(recipe.rules))
        scenario = markdown(Link(recipe.scenario.id, f"graphs/recipes.md{anchor(recipe.scenario.id)}"))
        yield f"Rules: {', '.join(rules)}. In the spec: {scenario}."


def recipe_link(recipe: Recipe, page: str = RECIPES_PAGE) -> str:
    return markdown(Link(recipe.title, f"{page}#{recipe.id}"))
