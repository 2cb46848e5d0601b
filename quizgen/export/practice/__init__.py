"""One self-marking HTML file, which works offline."""
