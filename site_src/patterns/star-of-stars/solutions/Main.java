import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static final String[] MASK = {
        "..#..",
        "..#..",
        "#####",
        ".###.",
        ".#.#.",
    };
    static char[][] grid;

    static void star(int side, int row, int column) {
        if (side == 1) {
            grid[row][column] = '*';
            return;
        }
        int m = side / 5;
        for (int i = 0; i < 5; i++)
            for (int j = 0; j < 5; j++)
                if (MASK[i].charAt(j) == '#')
                    star(m, row + i * m, column + j * m);
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        int side = 1;
        for (int i = 0; i < n; i++) side *= 5;
        grid = new char[side][side];
        for (char[] line : grid) Arrays.fill(line, ' ');
        star(side, 0, 0);
        for (char[] line : grid) System.out.println(line);
    }
}
