"""The plainest possible solver, which knows only what the engine says is legal."""


def can_be_won(start):
    """Visits every position, until one is won."""
    unlimited = start.recycles_left is None
    seen = set()
    unvisited = [start]
    while unvisited:
        position = unvisited.pop()
        if position.won:
            return True
        for move in reversed(position.legal_moves()):
            following = position.play(move)
            key = (following.left, following.stock_left, unlimited or following.pass_number)
            if key not in seen:
                seen.add(key)
                unvisited.append(following)
    return False
