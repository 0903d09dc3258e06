"""The application, free of any host."""
