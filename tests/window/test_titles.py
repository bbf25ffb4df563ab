"""The title over each side of Compare, and the facts beside it."""

from harness import WindowTest
from scenes import ball, write


class Titles(WindowTest):
    def compare(self, balls):
        app = self.launch()
        app.restart(write(app.home, balls))
        app.click("Compare")
        return app

    def assert_facts(self, app, *facts):
        def shown():
            return {node.description for node in app.tree().find_all(role="math")} >= set(facts)
        app.wait_until(shown, " and ".join(facts))

    def test_a_lone_ball_is_lighter_or_heavier(self):
        app = self.compare([ball(1 / 3, 0.3, (1, 2), (1, 0))])
        app.find("Lighter ball")
        app.find("Heavier ball")
        self.assert_facts(app, "m₁ ≈ 0.3333 kg")
        app.click("Restitution")
        app.find("Inelastic")
        self.assert_facts(app, "e = 1", "e = 0.5")

    def test_shows_a_mass_that_differs_as_typed(self):
        app = self.compare([ball(mass, 0.3, (1 + i, 2)) for i, mass in enumerate((1, 1, 1, 1.23456))])
        app.find("Unequal masses")
        self.assert_facts(app, "m₄ = 1.23456 kg", "m₄ = 1 kg")
