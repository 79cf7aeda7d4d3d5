no-cell: The board has no cell “{name}”.
twice: Two cells are called “{name}”.
too-many: A board has at most {limit} cells.
empty: This layout has no cells.
