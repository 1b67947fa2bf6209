import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static char[][] grid = new char[63][100];

    // Draw n levels, with the foot at (row, column).
    static void branch(
            int n, int length, int row, int column) {
        int fork = row - length;
        for (int i = 0; i < length; i++) {
            grid[row - i][column] = '1';
            grid[fork - i][column - 1 - i] = '1';
            grid[fork - i][column + 1 + i] = '1';
        }
        if (n == 1) return;
        int top = fork - length, half = length / 2;
        branch(n - 1, half, top, column - length);
        branch(n - 1, half, top, column + length);
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        for (char[] line : grid) Arrays.fill(line, '_');
        branch(n, 16, 62, 49);
        for (char[] line : grid) System.out.println(line);
    }
}
