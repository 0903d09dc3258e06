"""The coach, which judges moves by what the player could see."""
