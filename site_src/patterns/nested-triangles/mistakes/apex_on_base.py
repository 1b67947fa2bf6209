def height(n):
    return 2**n - 1


def draw(n, apex):
    step = 1 if n % 2 == 1 else -1  # towards the base
    base = apex + step * (height(n) - 1)
    for i in range(height(n)):
        grid[apex + step * i][centre - i] = "*"
        grid[apex + step * i][centre + i] = "*"
        grid[base][centre - i] = "*"
        grid[base][centre + i] = "*"
    if n > 1:
        draw(n - 1, base)


n = int(input())
centre = height(n) - 1
grid = [[" "] * (2 * centre + 1) for _ in range(height(n))]
draw(n, 0 if n % 2 == 1 else height(n) - 1)
for line in grid:
    print("".join(line).rstrip())
