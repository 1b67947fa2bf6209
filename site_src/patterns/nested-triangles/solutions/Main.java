import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static char[][] grid;

    // Draw level n with its apex at (apex, centre).
    static void draw(int n, int apex, int centre) {
        int height = (1 << n) - 1;
        int step = n % 2 == 1 ? 1 : -1; // towards the base
        int base = apex + step * (height - 1);
        for (int i = 0; i < height; i++) {
            grid[apex + step * i][centre - i] = '*';
            grid[apex + step * i][centre + i] = '*';
            grid[base][centre - i] = '*';
            grid[base][centre + i] = '*';
        }
        if (n > 1) draw(n - 1, base - step, centre);
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        int height = (1 << n) - 1;
        grid = new char[height][2 * height - 1];
        for (char[] line : grid) Arrays.fill(line, ' ');
        draw(n, n % 2 == 1 ? 0 : height - 1, height - 1);
        for (char[] line : grid) {
            String text = new String(line);
            System.out.println(text.stripTrailing());
        }
    }
}
