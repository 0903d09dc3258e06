"""The application, for any host: operations, their messages, and search jobs. It has no HTTP and no processes."""
