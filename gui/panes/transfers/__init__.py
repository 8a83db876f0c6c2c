"""What comes in and goes out through files and the clipboard."""
