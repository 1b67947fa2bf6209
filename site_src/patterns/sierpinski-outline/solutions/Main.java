import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static char[][] grid;

    // (row, column) is the top left of its box.
    static void outline(int n, int row, int column) {
        if (n == 1) {
            grid[row][column + 1] = '/';
            grid[row][column + 2] = '\\';
            grid[row + 1][column] = '/';
            grid[row + 1][column + 1] = '_';
            grid[row + 1][column + 2] = '_';
            grid[row + 1][column + 3] = '\\';
            return;
        }
        int half = 1 << (n - 1);
        outline(n - 1, row, column + half);
        outline(n - 1, row + half, column);
        outline(n - 1, row + half, column + 2 * half);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            int n = in.nextInt();
            if (n == 0) break;
            int height = 1 << n; // 2 to the power n
            grid = new char[height][2 * height];
            for (char[] line : grid)
                Arrays.fill(line, ' ');
            outline(n, 0, 0);
            for (char[] line : grid) {
                String text = new String(line);
                System.out.println(text.stripTrailing());
            }
            System.out.println();
        }
    }
}
