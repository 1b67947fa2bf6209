import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static List<String> triangle(int n) {
        if (n == 0) return List.of("*");
        List<String> small = triangle(n - 1);
        List<String> rows = new ArrayList<>();
        int side = small.size();
        for (String row : small)
            rows.add(row + row);
        rows.addAll(small);
        return rows;
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        for (String row : triangle(n))
            System.out.println(row);
    }
}
