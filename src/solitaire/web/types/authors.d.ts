/** Who chose a move of a game. */
type MoveAuthor = CoachingSoFar["authors"][number];
