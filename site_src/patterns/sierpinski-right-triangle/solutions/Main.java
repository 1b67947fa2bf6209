import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static char[][] grid;

    static void triangle(int n, int row, int column) {
        if (n == 0) {
            grid[row][column] = '*';
            return;
        }
        int half = 1 << (n - 1);
        triangle(n - 1, row, column);
        triangle(n - 1, row, column + half);
        triangle(n - 1, row + half, column);
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        int side = 1 << n; // 2 to the power n
        grid = new char[side][side];
        for (char[] line : grid) Arrays.fill(line, ' ');
        triangle(n, 0, 0);
        for (char[] line : grid) {
            String text = new String(line);
            System.out.println(text.stripTrailing());
        }
    }
}
