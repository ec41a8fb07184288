//! From what has been read of a user's file to a recipe for its like, which holds none of its machine code.

mod entry;
