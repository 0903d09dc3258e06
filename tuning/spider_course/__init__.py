"""Making Spider's course: the student's points, the tests of the rules, the drills and the model games."""
