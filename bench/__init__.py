"""The benchmark. Each topic is a module with a `run` that prints a Markdown table."""
