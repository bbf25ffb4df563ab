"""The handout of a whole lesson."""

from carom_cli import CliTest, opening


class LessonHandout(CliTest):
    def handout(self, words, *scene):
        self.text(f"handout {words} -o out.pdf", *scene)
        return " ".join(self.read_pdf("out.pdf").split())

    def test_a_lesson_is_whole(self):
        self.assertRegex(self.handout("lesson:restitution --form full"),
                         "Which pair loses.*Collision 1:.*Collision 2:.*Collision 3:.*None loses any")
        self.assertRegex(self.handout("lesson:bounce-or-stick --form full"), "Bouncing.*Sticking.*The point")
        self.assertRegex(self.handout("lesson:airbag --form full"), "Part 1 of 2.*60000.*Part 2 of 2.*12000")

    def test_a_lesson_takes_two_pages_at_most(self):
        for lesson in "opening", "opening --method both", "cradle", "restitution --form blanks":
            self.assertRegex(self.handout(f"lesson:{lesson}"), "Page 1 of [12] ?", lesson)

    def test_blanks_give_no_result_away(self):
        filled, blank = (self.handout(f"lesson:opening --form {form}") for form in ("short", "blanks"))
        for result in "(3.1, 1.7)", "4.5", "Neither":
            self.assertIn(result, filled)
            self.assertNotIn(result, blank)
        self.assertIn("Split each velocity", blank)

    def test_one_collision_of_a_lesson(self):
        text = self.handout("lesson:restitution --collision 2")
        self.assertEqual([f"Collision {k}:" in text for k in (1, 2, 3)], [False, True, False])

    def test_too_many_collisions_are_owned_up_to(self):
        text = self.handout("lesson:pi --form full").partition("Part 3 of 3")[2]
        self.assertIn("more than 10 collisions", text)
        self.assertEqual(text.count("Collision "), 1)

    def test_a_long_point_runs_on_to_the_next_sheet(self):
        scene = opening("A") | {"lesson": {"point": "<b>word " * 3000 + "\n\nThe end."}}
        text = self.handout("-", scene)
        self.assertEqual(text.count("<b>word"), 3000)
        self.assertIn("The end.", text)
