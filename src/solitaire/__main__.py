"""`python -m solitaire`."""

from solitaire.cli.main import main

if __name__ == "__main__":
    main()
