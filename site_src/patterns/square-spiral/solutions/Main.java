import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static char[][] grid;

    static void spiral(int n, int top, int left) {
        int bottom = top + 4 * n - 2;
        int right = left + 4 * n - 4;
        for (int row = top; row <= bottom; row++)
            grid[row][left] = '*';
        if (n == 1) return; // the bar in the middle
        for (int col = left; col <= right; col++)
            grid[top][col] = grid[bottom][col] = '*';
        for (int row = top + 2; row < bottom; row++)
            grid[row][right] = '*';
        grid[top + 2][right - 1] = '*'; // the bridge
        spiral(n - 1, top + 2, left + 2);
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        if (n == 1) {
            System.out.println("*");
            return;
        }
        grid = new char[4 * n - 1][4 * n - 3];
        for (char[] line : grid) Arrays.fill(line, ' ');
        spiral(n, 0, 0);
        for (char[] line : grid) {
            String text = new String(line);
            System.out.println(text.stripTrailing());
        }
    }
}
