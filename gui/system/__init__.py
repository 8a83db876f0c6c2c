"""What the window needs of the machine: threads, images and the theme."""
