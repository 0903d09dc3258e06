"""What the searches of all games share: limits, results, plans and the kernel cache."""
