import sys

sys.setrecursionlimit(10**6)
input = sys.stdin.readline


def append_star(length):
    if length == 1:
        return ["*"]
    stars = append_star(length // 3)
    lines = []
    for block in range(3):
        for star in stars:
            if block == 1:
                lines.append(star + " " * len(star) + star)
            else:
                lines.append(star + star + star)
    return lines


def main():
    size = int(input().strip())
    sys.stdout.write("\n".join(append_star(size)) + "\n")


if __name__ == "__main__":
    main()
