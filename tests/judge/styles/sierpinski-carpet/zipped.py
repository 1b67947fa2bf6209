def beside(a, b):
    return ["".join(parts) for parts in zip(a, b, a, strict=False)]


def carpet(n):
    if n == 1:
        return ["*"]
    n //= 3
    x = carpet(n)
    edge = beside(x, x)
    middle = beside(x, [" " * n] * n)
    return edge + middle + edge


if __name__ == "__main__":
    print("\n".join(carpet(int(input()))))
