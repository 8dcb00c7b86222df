"""Files that are derived from the code. They are checked in, and the tests prove them current."""
