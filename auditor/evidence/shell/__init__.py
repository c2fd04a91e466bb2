"""What a shell command ran, wrote and read, and how each part ended."""
