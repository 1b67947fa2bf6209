def draw(grid, n, apex, centre):
    """Draw level n with its apex at (apex, centre)."""
    height = 2**n - 1
    step = 1 if n % 2 else -1  # from the apex towards the base
    for i in range(height):
        row = grid[apex + step * i]
        row[centre - i] = row[centre + i] = "*"
    base = apex + step * (height - 1)
    for col in range(centre - height + 1, centre + height):
        grid[base][col] = "*"
    if n > 1:
        # The next apex touches the middle of this base.
        draw(grid, n - 1, base - step, centre)


n = int(input())
height = 2**n - 1
grid = [[" "] * (2 * height - 1) for _ in range(height)]
draw(grid, n, 0 if n % 2 else height - 1, height - 1)
print("\n".join("".join(row).rstrip() for row in grid))
