import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static char[][] grid;

    static void box(int side, int row, int column) {
        if (side == 1) {
            grid[row][column] = 'X';
            return;
        }
        int m = side / 3;
        box(m, row, column);
        box(m, row, column + 2 * m);
        box(m, row + m, column + m);
        box(m, row + 2 * m, column);
        box(m, row + 2 * m, column + 2 * m);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            int n = in.nextInt();
            if (n == -1) break;
            int side = 1;
            for (int i = 1; i < n; i++) side *= 3;
            grid = new char[side][side];
            for (char[] line : grid)
                Arrays.fill(line, ' ');
            box(side, 0, 0);
            for (char[] line : grid)
                System.out.println(line);
            System.out.println("-");
        }
    }
}
