"""Super Slide's words for moves and plans, and the facts that they tell. Nothing here loads NumPy or a kernel."""
