import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static char[][] grid;

    static void square(int n, int row, int column) {
        int last = 4 * n - 4;
        for (int i = 0; i <= last; i++) {
            grid[row][column + i] = '*';
            grid[row + last][column + i] = '*';
            grid[row + i][column] = '*';
            grid[row + i][column + last] = '*';
        }
        if (n > 1) square(n - 1, row + 2, column + 2);
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        int side = 4 * n - 3;
        grid = new char[side][side];
        for (char[] line : grid) Arrays.fill(line, ' ');
        square(n, 0, 0);
        for (char[] line : grid) System.out.println(line);
    }
}
