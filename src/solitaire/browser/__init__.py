"""The static site's host: the service and its searches in Pyodide, driven by the workers in web/host/."""
