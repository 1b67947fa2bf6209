def triangle(n, row, column):
    """(row, column) is the top left of its box."""
    height = 2**n - 1
    centre = column + height - 1
    if n % 2 == 1:  # it points up
        apex, base, step = row, row + height - 1, 1
        inner_row = row + height // 2
    else:
        apex, base, step = row + height - 1, row, -1
        inner_row = row + 1
    for i in range(height):
        grid[apex + step * i][centre - i] = "*"
        grid[apex + step * i][centre + i] = "*"
        grid[base][centre - i] = "*"
        grid[base][centre + i] = "*"
    if n > 1:
        triangle(n - 1, inner_row, column + 2 ** (n - 1))


n = int(input())
height = 2**n - 1
grid = [[" "] * (2 * height - 1) for _ in range(height)]
triangle(n, 0, 0)
for line in grid:
    print("".join(line).rstrip())
